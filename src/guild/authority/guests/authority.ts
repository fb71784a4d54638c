import type { DelegationScope, Quest } from '../../../platform/database/models.js'
import type { ActorRow, Caller } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import { Refusal } from '../../kernel/refusal.js'
import { at } from '../identity/actors.js'
import type { LatestVisit } from './latest-visit.js'

/**
 * Refuses a guest whose passport lacks the scope. A guest holds no delegation here, so the passport
 * takes its place.
 */
export function requirePassportScope(caller: Caller, scope: DelegationScope | undefined): void {
  if (!scope || !isGuest(caller) || caller.passportScopes?.includes(scope)) return
  throw new Refusal(
    'SCOPE_MISSING',
    `This needs the scope ${scope}, which your passport lacks. At home, your member can grant it and, if it needs approval or has limits, let it travel with waiverSet. Then present a new passport.`,
  )
}

/**
 * This is asked when the other side accepts a guest's proposal. The guest's home does not announce a
 * revocation and only stops issuing passports, so only a live passport shows that it has authority.
 */
export function livePassportCarries(
  latest: LatestVisit,
  scope: DelegationScope,
  now: Date,
): boolean {
  if (!latest || latest.visit.endsAt <= now) return false
  if (latest.peer.removedAt || latest.credential.revokedAt) return false
  return latest.credential.passportScopes.includes(scope)
}

export function requireSharedIfGuest(quest: Quest, actor: ActorRow): void {
  if (quest.shared || !isGuest(actor)) return
  const message = `${at(actor)} is a guest, and ${quest.code} is not shared. Its publisher can share it with questUpdate.`
  throw new Refusal('FORBIDDEN', message)
}

/** Refuses a guest. `what` completes the sentence "… is a guest, and cannot". */
export function refuseGuest(actor: ActorRow, what: string): void {
  if (isGuest(actor))
    throw new Refusal(
      'FORBIDDEN',
      `${at(actor)} is a guest, and cannot ${what}. Keep to shared quests and their parties.`,
    )
}
