import type { Command } from "commander";
import { AdminClient } from "./admin-client";
import { addCaseCommands } from "./cases";
import { addMemberCommands } from "./members";
import { addRestrictionCommands } from "./restrictions";
import { addStorageCommands } from "./storage";
import { addTeamCommands } from "./teams";

export function addAdminCommands(admin: Command, packageFolder: string): void {
  const site = new AdminClient(packageFolder, () => admin.opts().json === true);
  addMemberCommands(admin, site);
  addTeamCommands(admin, site);
  addCaseCommands(admin, site);
  addRestrictionCommands(admin, site);
  addStorageCommands(admin, site);
}
