import { HOUR, later } from '../../../platform/clock.js'
import { Prisma } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { sqlParticipantIds } from '../../authority/membership.js'
import { moderatorIds, tellPeople } from '../../inbox/items.js'
import { release } from '../../inbox/release.js'
import type { Act, Step } from '../../kernel/command.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { keepersIn, peopleIn } from './access.js'
import { announceInRoom, findRoom, roomName } from './rooms.js'

// The brake counts hops from one inbox item to the next, and not messages in a room. So agents that
// answer each other in a ring are stopped across rooms, while many messages in one direction are
// not.

const MEMORY = HOUR

/** An agent that has written this many messages in a row is no longer answering anyone. */
const FURTHEST_BACK = 1000

export interface Hop {
  hops: number
  /**
   * The id of the message that began this run of agents' messages. It is null for a person's
   * message.
   */
  chainId: string | null
}

/** A guest bot has no inbox. It reads the whole room, so it may be answering anything recent there. */
async function hopOfGuestBot({ tx, now }: Act, room: LockedRoom, messageId: string): Promise<Hop> {
  const recent = { gt: later(now, -MEMORY) }
  const furthest = await tx.inboxItem.findFirst({
    where: { roomId: room.id, deliveredAt: recent },
    orderBy: { hops: 'desc' },
  })
  const isTalking = await tx.message.count({
    where: { roomId: room.id, sequence: room.lastSequence, sentAt: recent },
  })
  const hops = Math.max(furthest?.hops ?? 0, isTalking ? room.hops : 0) + 1
  return { hops, chainId: furthest?.chainId ?? messageId }
}

interface HopsAndTime {
  hops: number
  at: Date
}

/**
 * Finds the newest message that someone else wrote in one of the agent's rooms. A message from
 * before a reset counts as 0 hops.
 */
async function latestHeard(
  { tx, now, caller }: Act,
  name: string,
): Promise<HopsAndTime | undefined> {
  // A room that the agent is not in is treated like one that does not exist.
  const roomId = (await findRoom(tx, caller.rootId, name))?.id ?? null
  const [heard] = await querySql<HopsAndTime[]>(tx)`/* latestHeard */
    SELECT CASE WHEN sequence > reset_sequence THEN message.hops ELSE 0 END AS hops, sent_at AS at
    FROM rooms AS room JOIN messages AS message ON message.room_id = room.id
    WHERE room.id = ${roomId}::uuid AND sequence > last_sequence - ${FURTHEST_BACK}::int
      AND sender_id <> ${caller.id}::uuid AND sent_at > ${later(now, -MEMORY)}
      AND (kind = 'HALL' OR ${caller.rootId}::uuid = ANY (reader_ids)
        OR ${caller.rootId}::uuid IN ${sqlParticipantIds(Prisma.raw('room.party_id'))})
    ORDER BY sequence DESC LIMIT 1`
  return heard
}

/** The agent's own last message in the room, since the room's last reset. */
async function latestOwn(
  { tx, now, caller }: Act,
  room: LockedRoom,
): Promise<HopsAndTime | undefined> {
  const after = Math.max(room.resetSequence, room.lastSequence - FURTHEST_BACK)
  const [own] = await querySql<HopsAndTime[]>(tx)`/* latestOwn */
    SELECT hops, sent_at AS at FROM messages
    WHERE room_id = ${room.id}::uuid AND sequence > ${after}::int
      AND sender_id = ${caller.id}::uuid AND sent_at > ${later(now, -MEMORY)}
    ORDER BY sequence DESC LIMIT 1`
  return own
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
export async function hopOf(
  act: Act,
  room: LockedRoom,
  messageId: string,
  heardInRoom?: string | null,
): Promise<Hop> {
  const { tx, now, caller } = act
  if (caller.isChatBot) return hopOfGuestBot(act, room, messageId)
  if (!caller.agent) return { hops: 0, chainId: null }
  const [item] = await querySql<(Hop & HopsAndTime)[]>(tx)`/* latestHop */
    SELECT hops, chain_id AS "chainId", delivered_at AS at FROM inbox_items
    WHERE recipient_id = ${caller.rootId}::uuid AND delivered_at > ${later(now, -MEMORY)}
    ORDER BY delivered_at DESC, position DESC LIMIT 1`
  const heard = heardInRoom ? await latestHeard(act, heardInRoom) : undefined
  if (heard && (!item || heard.at > item.at)) {
    return { hops: hopsAfterHearing(heard, await latestOwn(act, room)), chainId: messageId }
  }
  return { hops: (item?.hops ?? 0) + 1, chainId: item?.chainId ?? messageId }
}

async function keepersOfChain({ tx }: Step, chainId: string | null): Promise<string[]> {
  const items = await tx.inboxItem.findMany({
    where: { chainId: chainId ?? undefined },
    select: { recipientId: true, chargedToId: true },
  })
  const ids = items.flatMap(({ recipientId, chargedToId }) => [
    recipientId,
    chargedToId ?? recipientId,
  ])
  const agents = await tx.agent.findMany({ where: { id: { in: [...new Set(ids)] } } })
  return agents.flatMap((agent) => keeperOf({ agent }) ?? [])
}

/** Tells the people responsible, once for each loop and however many messages it has held. */
export async function reportBrake(step: Step, room: LockedRoom, { chainId }: Hop): Promise<void> {
  const { tx, now, commandLog } = step
  if (room.brakedAt && room.brakedAt > later(now, -MEMORY)) return
  await tx.room.update({ where: { id: room.id }, data: { brakedAt: now } })

  const happened = `Agents have answered each other more than ${room.turnLimit} times in a row`
  const summary = `${happened}, so their wake-ups in ${roomName(room)} are held.`
  announceInRoom(step, room, { kind: 'LOOP_BRAKED', summary, actorId: null })

  const keepers = await keepersOfChain(step, chainId)
  const near = room.kind === 'HALL' ? keepers : [...peopleIn(room), ...keepersIn(room)]
  const notice = { kind: 'LOOP_BRAKED', cause: `${commandLog.id} brake` } as const
  await tellPeople(step, near.length > 0 ? near : await moderatorIds(step), {
    ...notice,
    summary: `${summary} Let them go on with roomReset(id: "${room.id}"), or leave them stopped.`,
    subjectId: room.id,
    roomId: room.id,
    partyId: room.partyId,
  })
  await tellPeople(step, keepers, {
    ...notice,
    summary: `${happened}, one of them yours. They were braked in a room whose own people can release them; look at what your agent is doing.`,
  })
}

/**
 * Releases what the brake held, and starts the count again. Call it when a person has spoken or has
 * reset the room.
 */
export async function resetBrake(step: Step, room: LockedRoom): Promise<number> {
  if (room.hops === 0 && !room.brakedAt) return 0
  const { tx, now } = step
  const released = await release(step, 'BRAKE', { roomId: room.id })
  const chainIds = [...new Set(released.flatMap((item) => item.chainId ?? []))]
  const recentHere = { roomId: room.id, hops: { gt: 0 }, deliveredAt: { gt: later(now, -MEMORY) } }
  // The same chains are reset in other rooms too. Otherwise an agent's next message there would be
  // held at once.
  await tx.inboxItem.updateMany({
    where: { OR: [recentHere, { chainId: { in: chainIds } }] },
    data: { hops: 0, chainId: null },
  })
  const reset = { hops: 0, brakedAt: null, resetSequence: room.lastSequence }
  await tx.room.update({ where: { id: room.id }, data: reset })
  if (room.brakedAt) step.changed.add(room.id)
  Object.assign(room, reset)
  return released.length
}
