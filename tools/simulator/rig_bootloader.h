// What a bootloader leaves behind, for the runs that have none in the flash.
#pragma once

struct rig;

void rig_bootloader_leave(struct rig *rig);
