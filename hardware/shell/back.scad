// The back, the shelf that the cell holder lies on, and the battery door.

// The opening is smaller than the holder, which therefore stays in when the door is off.
opening = [holder_size.x - 2.8, holder_size.y - 0.5];
pocket_wall = 1.6;
tab = [4.6, 9, 1.2];
tabs = [for (y = [-9, 9]) holder_at + [-opening.x / 2 - tab.x / 2 + 0.5, y]];
nut_flats = 5.5 + fit;

// The door sits in a 45 degree seat, which both parts can print without support.
module door_plate(grow, beyond) {
    wide = door + beyond + grow;
    at(holder_at) loft(rear - beyond, floor + beyond) {
        rounded(opening + 2 * [wide, wide], 2 + wide);
        rounded(opening + 2 * (grow - beyond) * [1, 1], 2 + grow - beyond);
    }
    hull() for (x = [0, -6]) at(door_screw_at + [x, 0], rear - beyond)
        cylinder(r1 = 3.2 + wide, r2 = 3.2 + grow - beyond, h = door + 2 * beyond);
}

module battery_door() difference() {
    union() {
        door_plate(-fit, 0);
        slab(floor - tab.z, floor) for (t = tabs) at(t) square([tab.x, tab.y], center = true);
    }
    at(door_screw_at, rear) { countersink(); cylinder(d = 3.2, h = 10); }
    slab(rear - 1, rear + engraving) at(holder_at) mirror([1, 0]) lettering("3 × AAA", 5.5);
}

module shelf() at(holder_at) slab(holder_top + holder_size.z, seam) difference() {
    rounded(pocket - 2 * [fit, fit], 1);
    rounded(pocket - [14, 8], 3);
}

module hollow() difference() {
    hull() {
        slab(floor + 1.1, seam + 1) board_outline(board_gap);
        slab(floor - 0.4, seam + 1) board_outline(board_gap - 1.5);
    }
    slab(rear, seam) for (screw = screws) at(screw) circle(d = 9.4);
    // The pocket's walls stop short of the board, so that the leads can cross them anywhere.
    slab(rear, seam - shelf + 0.8) at(holder_at) rounded(pocket + 2 * [pocket_wall, pocket_wall], 2);
    slab(rear, nut_z + 6) at(door_screw_at + [-0.5, 0]) rounded([11, 13], 2);
    slab(rear, floor + 3) for (t = tabs) at(t) square([tab.x + 4, tab.y + 4], center = true);
}

module battery_bay() {
    slab(floor, seam + 1) at(holder_at) square(pocket, center = true);
    // The leads leave at either end: over the nut's block, or by a deeper gap near a corner.
    // What is left of each corner keeps the shelf in place.
    slab(nut_z + 6 - tiny, seam + 1) at(holder_at) square([pocket.x + 6, 20], center = true);
    slab(floor + 5, seam + 1) at(holder_at) for (y = [-12, 12]) at([0, y]) square([pocket.x + 6, 9], center = true);
    door_plate(0, tiny * 2);
    // Deeper than a tab, so that the door can swing.
    slab(floor - tab.z - fit, floor + 1.2) for (t = tabs) at(t) square([tab.x + 1, tab.y + 1], center = true);
    at(door_screw_at) {
        slab(floor - 1, floor + 2.2) circle(d = 5.6);  // for the O-ring that keeps the screw in the door
        slab(floor, rear + screw_length + 0.6) circle(d = 3.4);
        // The nut slides in from the pocket, and the holder then keeps it there.
        slab(nut_z, nut_z + 2.8) hull() for (x = [0, -6]) at([x, 0]) circle(d = nut_flats / cos(30), $fn = 6);
    }
}

module usb_opening() at(usb_at, usb_z) rotate([90, 0, 0]) slab(-2.5, 10) rounded(usb_plug + [1.4, 1], 2);

module back() difference() {
    translate([0, 0, rear]) head(seam - rear);
    hollow();
    slab(seam - tongue - fit, seam + 1) difference() {
        board_outline(board_gap + wall / 2 + fit / 2);
        board_outline(board_gap - tiny);
    }
    for (screw = screws) at(screw, screw_head_z) { countersink(); cylinder(d = 3.3, h = 10); }
    battery_bay();
    usb_opening();
    switch_opening();
    slab(floor - 1, floor) at(debug_at) rounded([9, 9], 1);  // the Pico H's debug socket is its tallest part
    slab(rear - 1, floor + 1) at(bootsel_at) circle(d = 2.4, $fn = 16);
    slab(rear - 1, rear + engraving) at([board_size.x - 7, lever_at.y]) mirror([1, 0]) {
        at([0, 4]) lettering("ON", 3.4);
        at([0, -4]) lettering("OFF", 3.4);
    }
}
