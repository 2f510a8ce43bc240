#include "sketches.h"

#include "base/vd-text.h"

static const char *const NAMES[SKETCH_DIVISION] = {
    "32nd North Carolina",
    "43rd North Carolina",
    "45th North Carolina",
    "53rd North Carolina",
    "2nd North Carolina Battalion",
    "4th Georgia",
    "12th Georgia",
    "21st Georgia",
    "44th Georgia",
    "5th North Carolina",
    "12th North Carolina",
    "20th North Carolina",
    "23rd North Carolina",
    "2nd North Carolina",
    "4th North Carolina",
    "14th North Carolina",
    "30th North Carolina",
    "3rd Alabama",
    "5th Alabama",
    "6th Alabama",
    "12th Alabama",
    "26th Alabama",
    "Jeff Davis Battery, Alabama",
    "King William Battery, Virginia",
    "Morris Battery, Virginia",
    "Orange Battery, Virginia",
};

VdUnit *sketch_division_new(int count)
{
  VdUnit *unit = vd_unit_new();
  vd_text_set(&unit->name, "Rodes");
  for (int i = 0; i < count; i++) {
    const char *plain = NAMES[i % SKETCH_DIVISION];
    g_autofree char *name = i < SKETCH_DIVISION
                                ? g_strdup(plain)
                                : g_strdup_printf("%s (%d)", plain, i / SKETCH_DIVISION);
    vd_sketch_add_component(
        unit, name, strstr(plain, "Battery") != NULL ? VD_ARM_ARTILLERY : VD_ARM_INFANTRY, 1);
  }
  vd_sketch_arrange(unit);
  return unit;
}

VdUnit *sketch_brigades_new(void)
{
  static const char *const GROUPS[] = {"Daniel", "Doles", "Iverson", "Ramseur", "O’Neal", "Carter"};
  static const int ENDS[] = {5, 9, 13, 17, 22, SKETCH_DIVISION};
  VdUnit *unit = sketch_division_new(SKETCH_DIVISION);
  for (int i = 0, group = 0; i < SKETCH_DIVISION; i++) {
    group += i == ENDS[group];
    vd_text_set(&((VdComponent *)unit->components->pdata[i])->group, GROUPS[group]);
  }
  vd_sketch_form(unit, VD_FORMATION_THREE_WAVES);
  return unit;
}
