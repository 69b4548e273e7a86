// The test print: a cap's hole and a screw's post from the front, at each of three clearances.

module test_print() {
    for (i = [0:len(test_clearances) - 1]) at([i * test_pitch, 0]) test_piece(test_clearances[i]);
    slab(0, 1) at([-test_pitch / 2, 6.4]) square([test_pitch * len(test_clearances), test_post_at.y - 3]);
}

module test_piece(gap) {
    slab(0, skin) difference() {
        offset(r = gap + 1.2) arrow_outline();
        offset(r = gap) arrow_outline();
    }
    slab(1 - tiny, 7) at(test_post_at) difference() { circle(d = post); screw_hole(gap); }
    slab(1 - tiny, 1.6) at(test_post_at + [7.6, 0]) lettering(str(".", round(gap * 10)), 4.4);
}
