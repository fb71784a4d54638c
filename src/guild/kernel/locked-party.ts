import type { Party, PartyMember, Quest } from '../../platform/database/models.js'

/** A party as it was read under its lock, with its present members and its quest. */
export type LockedParty = Party & { members: PartyMember[]; quest: Quest | null }
