import type { InboxHold, InboxItem, Room, RoomAgent } from '../../platform/database/models.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { holdingsNow } from '../authority/delegations/holder.js'
import type { Step } from '../kernel/command.js'
import type { WakingStep } from '../kernel/hooks.js'
import type { Holding } from '../kernel/rights.js'
import { type NewItem, type Notice, storeItems } from './items.js'
import { delayPassingOn } from './release.js'
import { chargeWakeUps } from './wake-limit.js'

export type RoomRules = Pick<Room, 'id' | 'stopped'> & { agents: RoomAgent[] }

export interface WakeUp extends Notice {
  to: readonly (Holding | undefined)[]
  /** Whose stop and mutes apply. By default the room of `partyId`. */
  room?: RoomRules
  hops?: number
  chainId?: string | null
  /** A further reason to hold it back from agents. */
  hold?: InboxHold
  /**
   * Set for an agent's talk, which is dropped for a stopped room or a muted agent. Work is held
   * instead.
   */
  chatter?: boolean
  /**
   * Wakes the caller too. A turn or a task that has become ready is the board's doing, whoever set
   * it off.
   */
  evenTheCaller?: boolean
}

/**
 * The step without its caller, for something that falls due during a command and is not the
 * caller's doing.
 */
export function asTheGuild(step: Step): WakingStep {
  return { ...step, caller: undefined }
}

export function isMuted(room: RoomRules, agentId: string): boolean {
  return room.agents.some((agent) => agent.agentId === agentId && agent.muted)
}

function holdsOfRoom(room: RoomRules | null, agentId: string): InboxHold[] {
  const holds: InboxHold[] = []
  if (room?.stopped) holds.push('STOP')
  if (room && isMuted(room, agentId)) holds.push('MUTE')
  return holds
}

/** The recipients, each once. A member takes the place of an agent whose delegation has ended. */
async function recipientsOf(step: WakingStep, wakeUp: WakeUp): Promise<Holding[]> {
  const named = wakeUp.to.filter((holding) => holding !== undefined)
  delayPassingOn(step.tx, named)
  const byActor = new Map((await holdingsNow(step, named)).map((each) => [each.actorId, each]))
  if (step.caller && !wakeUp.evenTheCaller) byActor.delete(step.caller.rootId)
  return [...byActor.values()]
}

/**
 * Which recipients are agents. One that is woken for a member must be an agent, so if all are,
 * nothing is looked up.
 */
async function agentsAmong({ tx }: Step, recipients: Holding[]): Promise<Set<string>> {
  const agentIds = recipients.filter((each) => each.onBehalfOfId).map((each) => each.actorId)
  if (agentIds.length === recipients.length) return new Set(agentIds)
  const agents = await querySql<{ id: string }[]>(tx)`/* agentsAmong */
    SELECT id FROM agents WHERE id = ${anyId(recipients.map((each) => each.actorId))}`
  return new Set(agents.map((agent) => agent.id))
}

async function roomOf({ tx }: Step, { room, partyId }: WakeUp): Promise<RoomRules | null> {
  if (room || !partyId) return room ?? null
  return tx.room.findUnique({ where: { partyId }, include: { agents: true } })
}

/**
 * Puts an item in each recipient's inbox, in the command's transaction, and returns the new ones.
 * The caller must hold the lock of the party or room that it names.
 */
export async function wake(step: WakingStep, wakeUp: WakeUp): Promise<InboxItem[]> {
  const recipients = await recipientsOf(step, wakeUp)
  if (recipients.length === 0) return []
  const { to: _to, room: _room, evenTheCaller: _even, hold, chatter, ...notice } = wakeUp
  const agentIds = await agentsAmong(step, recipients)
  const room = await roomOf(step, wakeUp)

  const items: NewItem[] = []
  for (const { actorId, onBehalfOfId } of recipients) {
    const holds = agentIds.has(actorId) ? holdsOfRoom(room, actorId) : []
    if (chatter && holds.length > 0) continue
    if (hold && agentIds.has(actorId)) holds.push(hold)
    items.push({ ...notice, roomId: room?.id, recipientId: actorId, onBehalfOfId, holds })
  }

  if (step.caller?.agent) {
    const ofAgents = items.filter((item) => agentIds.has(item.recipientId))
    await chargeWakeUps(step, step.caller, ofAgents)
  }
  return storeItems(step, items)
}
