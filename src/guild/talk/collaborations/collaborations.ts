import { later, SECOND } from '../../../platform/clock.js'
import type { Collaboration } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { at } from '../../authority/identity/actors.js'
import type { Step } from '../../kernel/command.js'
import type { Announcement } from '../../kernel/command-log.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { ENDED } from '../../work/tasks/transitions.js'
import { announceInRoom } from '../rooms/rooms.js'

// A collaboration is covered by its party's lock.

export const COLLABORATION_MINUTES = { usual: 30, longest: 24 * 60 } as const

export type CollaborationChanges = Partial<
  Pick<Collaboration, 'status' | 'awaitedIds' | 'answeredIds' | 'dueAt' | 'summaryMessageId'>
>

export async function updateCollaboration(
  { tx, changed }: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  changes: CollaborationChanges,
): Promise<void> {
  const where = { id: collaboration.id }
  const data = { ...changes, partyEpoch: room.party?.epoch }
  Object.assign(collaboration, await tx.collaboration.update({ where, data }))
  changed.add(collaboration.id)
}

const COLLABORATION = rowOf('Collaboration', 'collaboration')

export async function unclosedIn({ tx }: Step, { partyId }: LockedRoom): Promise<Collaboration[]> {
  if (!partyId) return []
  return readRows(tx, COLLABORATION)`/* unclosedCollaborations */
    SELECT ${COLLABORATION.json} FROM collaborations AS collaboration
    WHERE party_id = ${partyId}::uuid AND status IN ('OPEN', 'SUMMING_UP') ORDER BY id`
}

/** The clock stands still while the room is stopped. */
export function nextDue({ now }: Step, room: LockedRoom, { seconds }: Collaboration): Date | null {
  return room.stopped ? null : later(now, seconds * SECOND)
}

export function unfinishedSubtasks(
  { tx }: Step,
  { id }: Collaboration,
  assigneeId?: string,
): Promise<number> {
  return tx.task.count({ where: { collaborationId: id, assigneeId, status: { notIn: ENDED } } })
}

/** Returns the attendees in the order of the ids, without those who have left. */
export function attendeesAmong(room: LockedRoom, ids: readonly string[]): Attendee[] {
  return ids.flatMap((id) => room.attendees.find((each) => each.actorId === id) ?? [])
}

export function handlesOf(room: LockedRoom, ids: readonly string[]): string[] {
  return attendeesAmong(room, ids).map(({ actor }) => at(actor))
}

export function announceInCollaboration(
  step: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  event: Omit<Announcement, 'to' | 'data'>,
): void {
  announceInRoom(step, room, { ...event, data: { collaborationId: collaboration.id } })
}
