import { holdingsNow } from '../../authority/delegations/holder.js'
import { at, requireActor } from '../../authority/identity/actors.js'
import { lockToAct } from '../../authority/identity/authority-locks.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'

/**
 * Finds the actor whom a host invites, and takes their authority lock, which must be taken before
 * the party's.
 */
export async function lockInvitee({ tx }: Step, reference: string): Promise<ActorRow> {
  const actor = await requireActor(tx, reference, 'actorId')
  await lockToAct(tx, actor.id)
  return actor
}

/** A personal agent is invited on behalf of its owner. Anyone else is invited as themselves. */
export async function holdingOfInvitee(step: Step, actor: ActorRow): Promise<Holding> {
  const holding = { actorId: actor.id, onBehalfOfId: actor.agent?.ownerId ?? null }
  const [held] = await holdingsNow(step, [holding])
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
