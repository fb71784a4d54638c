import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { actorNamed } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { lockAuthorityOf } from './authority-store.js'

/**
 * Finds the actor whom a host invites, and takes their authority lock. That must come before the
 * party's, so a command that calls this cannot have the party in its `load`.
 */
export function lockInvitee(step: Step, reference: string): ActorRow {
  const actor = actorNamed(step, reference, 'actorId')
  lockAuthorityOf(step, actor.id)
  return actor
}

/** A personal agent is invited on behalf of its owner. Anyone else is invited as themselves. */
export function holdingOfInvitee(step: Step, actor: ActorRow): Holding {
  const holding = { actorId: actor.id, onBehalfOfId: actor.agent?.ownerId ?? null }
  const [held] = holdingsNow(step, [holding])
  const refuse = (problem: string): Refusal =>
    new Refusal(
      'INVALID_INPUT',
      `actorId: ${at(actor)} ${problem}. Choose someone else.`,
      'actorId',
    )
  if (actor.worker) throw refuse('is a worker, which has no place of its own')
  if (actor.status === 'SUSPENDED') throw refuse('is suspended')
  if (held?.actorId !== actor.id) throw refuse('no longer acts for its owner')
  return holding
}
