// The front, the bezel that suits it to one screen, and the button caps.

bezel_at = [board_size.x / 2, -21.5];
bezel_size = [75, 38];
cap_gap = clearance;
cap_flange = 1.4;
cap_play = 0.3;    // up and down, so that a cap never holds its switch pressed
post = 6.8;

// The hole in which an M3 screw cuts its own thread. A printer that narrows the caps' holes narrows this too.
module screw_hole(gap) circle(d = 2.1 + 2 * gap, $fn = 16);

// The bezel is wider inside than out, so it cannot come out while the case is shut.
module bezel_plate(grow, beyond) at(bezel_at) loft(ceiling - beyond, face + beyond) {
    rounded(bezel_size + 2 * (skin + beyond + grow) * [1, 1], 9 + skin + beyond + grow);
    rounded(bezel_size + 2 * (grow - beyond) * [1, 1], 9 + grow - beyond);
}

// An arrow's cap points to the middle of the cross. A's and B's have a key, to keep the letter upright.
module arrow_outline() offset(r = 2) polygon([[-3.5, 3.5], [-3.5, -2], [0, -5.5], [3.5, -2], [3.5, 3.5]]);
module letter_outline() circle(d = 14, $fn = 48);
module key(grow) translate([0, -7]) square([2.4 + 2 * grow, 2.4 + 2 * grow], center = true);

module stroke(points) for (i = [1:len(points) - 1])
    hull() for (point = [points[i - 1], points[i]]) at(point) circle(d = 1.2, $fn = 8);

// The sound holes are the cat's nose.
module nose() at(piezo_at) for (row = [0:2], i = [0:2 - row])
    at([3.4 * (i - 1 + row / 2), 2.4 - 2.9 * row]) circle(d = 2.2, $fn = 16);

module front_engraving() {
    at([board_size.x / 2, -46]) lettering("POCKET SLEUTH", 4.2);
    both_sides() {
        stroke([[2.4, -2.5], [4.2, 8], [14, 1.2]]);
        at(piezo_at) {
            stroke(concat([[0, -6]], [for (a = [0:-25:-150]) [-3.8 + 3.8 * cos(a), -9 + 3.8 * sin(a)]]));
            stroke([[-8, 2], [-19, 6]]);
            stroke([[-8, -0.8], [-20, 0.4]]);
        }
    }
}

module front() difference() {
    union() {
        difference() {
            union() {
                translate([0, 0, face]) mirror([0, 0, 1]) head(face - seam);
                slab(seam - tongue, seam + 1) board_outline(board_gap + wall / 2 - fit / 2);
            }
            slab(seam - tongue - 1, ceiling) board_outline(board_gap);
        }
        slab(0, ceiling + 1) for (screw = screws) at(screw) circle(d = post);
    }
    slab(-1, ceiling + 0.8) for (screw = screws) at(screw) screw_hole(clearance);
    bezel_plate(fit, tiny * 2);
    slab(ceiling - 1, face + 1) {
        for (arrow = arrows) at(arrow) rotate(arrow.z) offset(r = cap_gap) arrow_outline();
        for (letter = letters) at(letter) offset(r = cap_gap) letter_outline();
        nose();
    }
    slab(ceiling - 1, face - 0.8) for (letter = letters) at(letter) key(cap_gap);
    slab(face - engraving, face + 1) front_engraving();
    switch_opening();
}

// The guard, a clear sheet, is sprung in under two rails, so that a finger's push goes into the bezel.
// screen = [centre of the lit area, the window's size, height of the rails, name, the guard's size]
module bezel(screen) {
    window = screen[1];
    low = screen[2];
    slot = screen[4] + 2 * [guard_play, guard_play];
    lip = low + guard_rail + guard_slot;
    flare = (face - lip) * 0.8;
    difference() {
        union() {
            bezel_plate(0, 0);
            at(screen[0]) slab(low, ceiling + 1) rounded(slot + [2.4, 2.4], 1);
            // Legs stand on the board, so that a thumb on the bezel does not press the glass.
            slab(0.1, ceiling + 0.2) for (x = [-38.1, 38.1]) at(bezel_at + [x, 0]) square([2.8, 14], center = true);
        }
        at(screen[0]) {
            slab(low + guard_rail, lip) square(slot, center = true);
            slab(low - 1, lip - tiny) square([slot.x, window.y], center = true);
        }
        at(screen[0]) loft(lip - tiny * 2, face + tiny * 2) {
            rounded(window, 1);
            rounded(window + 2 * [flare, flare], 1 + flare);
        }
        if (window.x < 40) slab(face - engraving, face + 1)
            for (x = [-28, 28]) at(bezel_at + [x, 1.5]) magnifying_glass();
    }
}

module magnifying_glass() {
    difference() { circle(r = 4.6); circle(r = 3.4); }
    rotate(35) at([0, -7]) rounded([2, 5.6], 0.9);
}

// Child 0 is the outline and child 1 the mark. Printed on its top, the flange is a 45 degree slope.
module cap() {
    shoulder = ceiling - cap_play + cap_gap;
    difference() {
        union() {
            hull() {
                slab(shoulder - 1, cap_top - 0.8) children(0);
                slab(shoulder - 1, cap_top) offset(r = -0.8) children(0);
            }
            hull() {
                slab(button_height + 0.9, shoulder) children(0);
                slab(button_height + 0.9, shoulder - cap_flange) offset(r = cap_flange) children(0);
            }
            slab(button_height, shoulder) circle(d = 6);
        }
        slab(cap_top - engraving, cap_top + 1) children(1);
    }
}

module arrow_cap() cap() { arrow_outline(); at([0, 0.3]) rotate(90) circle(r = 3, $fn = 3); }

module letter_cap(letter) {
    cap() { letter_outline(); lettering(letter, 6.5); }
    hull() {
        slab(button_height + 1, ceiling + 0.2) key(-tiny);
        slab(button_height + 1, ceiling + 1.6) at([0, 1.4]) key(-tiny);
    }
}
