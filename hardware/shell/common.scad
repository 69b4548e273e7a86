// Shapes that several parts share. x is right, y is up, z is 0 at the board's front face.

$fn = 32;
tiny = 0.01;
fit = clearance - 0.05;  // between two printed parts that do not move
edge = 4.5;      // radius of the outer edges
tongue = 1.4;    // how far the front reaches into the back
engraving = 0.6;
font = "DejaVu Sans:style=Bold";

margin = board_gap + wall;
// Discs, as [x, y, radius], that the left ear and the left cheek are stretched over.
ear = [[board_corner, -board_corner, board_corner + margin], [4.5, 8.5, 6], [24, -6, 8]];
cheek = [[20.5, -69, 28], [board_corner, board_corner - board_size.y, board_corner + margin]];

module slab(low, high) translate([0, 0, low]) linear_extrude(high - low) children();
module at(point, z = 0) translate([point.x, point.y, z]) children();

module rounded(size, radius) offset(r = radius) square(size - 2 * [radius, radius], center = true);

module board_outline(grow = 0)
    at([board_size.x, -board_size.y] / 2)
        rounded(board_size + 2 * [grow, grow], board_corner + grow, $fn = 48);

// Joins two convex outlines at two heights: child 0 at z0, child 1 at z1.
module loft(z0, z1) hull() {
    slab(z0, z0 + tiny) children(0);
    slab(z1 - tiny, z1) children(1);
}

// A disc from z = 0 to `height`. Its edge at z = 0 starts at 45 degrees, so that it prints on that face.
module puck(radius, height) rotate_extrude($fn = 48) polygon(concat(
    [[0, 0], [radius - edge * (2 - sqrt(2)), 0]],
    [for (a = [45:15:90]) [radius - edge + edge * sin(a), edge - edge * cos(a)]],
    [[radius, height], [0, height]]));

module both_sides() {
    children();
    translate([board_size.x, 0]) mirror([1, 0]) children();
}

// The outside: the head of Charlie the cat, whose cheeks are the grips.
module head(height) {
    hull() both_sides() for (y = [board_corner, board_size.y - board_corner])
        at([board_corner, -y]) puck(board_corner + margin, height);
    both_sides() for (lobe = [ear, cheek]) hull() for (disc = lobe) at(disc) puck(disc.z, height);
}

module lettering(words, size) text(words, size, font, halign = "center", valign = "center", $fn = 12);

// Room for an M3 countersunk head whose top is at z = 0, with the screw pointing up.
module countersink() {
    translate([0, 0, -30]) cylinder(d = 6.6, h = 30.2);
    translate([0, 0, 0.2 - tiny]) cylinder(d1 = 6.6, d2 = 3.3, h = 1.65);
}

// The slot for the power switch, and a dish that lets a fingernail reach it.
module switch_opening() at(lever_at) {
    slab(lever_low - 0.8, seam + tiny) square([12, lever_sweep + 1.6], center = true);
    hull() for (y = [-2.5, 2.5]) translate([margin + 2.6, y, (lever_low + seam) / 2 - 0.6]) sphere(r = 6, $fn = 20);
}
