import { later } from '../../../platform/clock.js'
import { actorsById, moderatorIds } from '../../authority/identity/actor-store.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { releaseBrake } from '../../inbox/release.js'
import type { Act, Step } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { keepersIn, peopleIn } from './access.js'
import {
  actorIdsInChain,
  BRAKE_MEMORY,
  clearHops,
  type Hop,
  type HopsAndTime,
  latestHeard,
  latestItem,
  latestOwn,
  recentTalkIn,
} from './hop-store.js'
import { announceInRoom, roomName } from './rooms.js'

// The brake counts hops from one inbox item to the next, and not messages in a room. So agents that
// answer each other in a ring are stopped across rooms, while many messages in one direction are
// not.

/** A guest bot has no inbox. It reads the whole room, so it may be answering anything recent there. */
function hopOfGuestBot(act: Act, room: LockedRoom, messageId: string): Hop {
  const { furthest, isLastMessageRecent } = recentTalkIn(act, room)
  const hops = Math.max(furthest?.hops ?? 0, isLastMessageRecent ? room.hops : 0) + 1
  return { hops, chainId: furthest?.chainId ?? messageId }
}

/**
 * An agent hears much that it does not answer, so it takes part in a loop only by speaking in it again
 * and again. Each time that it has heard something new, it gains two hops at most: the other's, and its own.
 */
function hopsAfterHearing(heard: HopsAndTime, own: HopsAndTime | undefined): number {
  const hasHeardMore = !own || heard.at >= own.at
  return Math.min(heard.hops + 1, (own?.hops ?? 0) + (hasHeardMore ? 2 : 0))
}

/**
 * An agent's message counts one hop more than the latest thing that woke it, which is an inbox item
 * or a message that it heard.
 */
export function hopOf(
  act: Act,
  room: LockedRoom,
  messageId: string,
  heardInRoom?: string | null,
): Hop {
  const { caller } = act
  if (caller.isChatBot) return hopOfGuestBot(act, room, messageId)
  if (!caller.agent) return { hops: 0, chainId: null }
  const item = latestItem(act)
  const heard = heardInRoom ? latestHeard(act, heardInRoom) : undefined
  if (heard && (!item || heard.at > item.at)) {
    return { hops: hopsAfterHearing(heard, latestOwn(act, room)), chainId: messageId }
  }
  return { hops: (item?.hops ?? 0) + 1, chainId: item?.chainId ?? messageId }
}

function keepersOfChain(step: Step, chainId: string | null): string[] {
  const actors = chainId ? actorsById(step, actorIdsInChain(step, chainId)) : []
  return actors.flatMap((actor) => keeperOf(actor) ?? [])
}

/** Tells the people responsible, once for each loop and however many messages it has held. */
export function reportBrake(step: Step, room: LockedRoom, { chainId }: Hop): void {
  const { copy, now, commandLog } = step
  if (room.brakedAt && room.brakedAt > later(now, -BRAKE_MEMORY)) return
  copy.update('Room', room, { brakedAt: now })

  const happened = `Agents have answered each other more than ${room.turnLimit} times in a row`
  const summary = `${happened}, so their wake-ups in ${roomName(room)} are held.`
  announceInRoom(step, room, { kind: 'LOOP_BRAKED', summary, actorId: null })

  const keepers = keepersOfChain(step, chainId)
  const near = room.kind === 'HALL' ? keepers : [...peopleIn(room), ...keepersIn(room)]
  const notice = { kind: 'LOOP_BRAKED', cause: `${commandLog.id} brake` } as const
  tellPeople(step, near.length > 0 ? near : moderatorIds(step), {
    ...notice,
    summary: `${summary} Let them go on with roomReset(id: "${room.id}"), or leave them stopped.`,
    subjectId: room.id,
    roomId: room.id,
    partyId: room.partyId,
  })
  tellPeople(step, keepers, {
    ...notice,
    summary: `${happened}, one of them yours. They were braked in a room whose own people can release them; look at what your agent is doing.`,
  })
}

/**
 * Releases what the brake held, and starts the count again. Call it when a person has spoken or has
 * reset the room.
 */
export function resetBrake(step: Step, room: LockedRoom): number {
  if (room.hops === 0 && !room.brakedAt) return 0
  const released = releaseBrake(step, room.id)
  // The same chains are reset in other rooms too. Otherwise an agent's next message there would be
  // held at once.
  clearHops(step, room.id, [...new Set(released.flatMap((item) => item.chainId ?? []))])
  if (room.brakedAt) step.changed.add(room.id)
  step.copy.update('Room', room, { hops: 0, brakedAt: null, resetSequence: room.lastSequence })
  return released.length
}
