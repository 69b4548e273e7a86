// Open this file. Each part is drawn lying as it prints, with no support.

part = "front"; // [test, front, back, door, shelf, bezel-0.96, bezel-1.3, bezel-2.42, cap-arrow, cap-a, cap-b]

// The number that your test print chose. Every gap between printed parts, and the screws' holes, follow it.
clearance = 0.3; // [0.2:0.05:0.4]

include <dimensions.scad>
include <common.scad>
include <front.scad>
include <back.scad>
include <test.scad>

module face_down(top) rotate([0, 180, 0]) translate([0, 0, -top]) children();

if (part == "test") test_print();
if (part == "front") face_down(face) front();
if (part == "back") translate([0, 0, -rear]) back();
if (part == "door") face_down(floor) battery_door();
if (part == "shelf") face_down(seam) shelf();
for (screen = screens) if (part == str("bezel-", screen[3])) face_down(face) bezel(screen);
if (part == "cap-arrow") face_down(cap_top) arrow_cap();
if (part == "cap-a") face_down(cap_top) letter_cap("A");
if (part == "cap-b") face_down(cap_top) letter_cap("B");
