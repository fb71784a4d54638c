import { later, SECOND } from '../../../platform/clock.js'
import type { Collaboration } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import type { Announcement } from '../../kernel/command-log.js'
import type { Step } from '../../kernel/step.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { announceInRoom } from '../rooms/rooms.js'

export const COLLABORATION_MINUTES = { usual: 30, longest: 24 * 60 } as const

export type CollaborationChanges = Partial<
  Pick<Collaboration, 'status' | 'awaitedIds' | 'answeredIds' | 'dueAt' | 'summaryMessageId'>
>

export function updateCollaboration(
  { copy, changed }: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  changes: CollaborationChanges,
): void {
  copy.update('Collaboration', collaboration, { ...changes, partyEpoch: room.party?.epoch })
  changed.add(collaboration.id)
}

/** The clock stands still while the room is stopped. */
export function nextDue({ now }: Step, room: LockedRoom, { seconds }: Collaboration): Date | null {
  return room.stopped ? null : later(now, seconds * SECOND)
}

/** Returns the attendees in the order of the ids, without those who have left. */
export function attendeesAmong({ attendees }: LockedRoom, ids: readonly string[]): Attendee[] {
  return ids.flatMap((id) => attendees.find((each) => each.actorId === id) ?? [])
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
