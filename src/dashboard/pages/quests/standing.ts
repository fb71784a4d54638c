// These read a quest's state and its seats.

import type { Viewer } from '../../data/session.js'
import type {
  ActorNameFragment,
  QuestDetailFragment,
  QuestRoleDetailFragment,
  QuestSeatFragment,
  QuestStatus,
} from '../../generated/graphql.js'
import { isMine } from './parts/sides.js'

export type Quest = QuestDetailFragment
export type Role = QuestRoleDetailFragment
export type HeldSeat = QuestSeatFragment & { holder: ActorNameFragment }

export function hasEnded({ status }: { status: QuestStatus }): boolean {
  return status === 'COMPLETED' || status === 'CANCELLED'
}

export function isBeingWorked(quest: { status: QuestStatus }): boolean {
  return !hasEnded(quest) && quest.status !== 'REVIEW'
}

export function heldSeats(roles: Role[]): HeldSeat[] {
  return roles
    .flatMap((role) => role.seats)
    .filter((seat): seat is HeldSeat => Boolean(seat.holder))
}

export function freeSeats(role: Role): QuestSeatFragment[] {
  return role.seats.filter((seat) => !seat.holder && !seat.closed)
}

export function isPublishersSide({ publisher, onBehalfOf }: Quest, seat: HeldSeat): boolean {
  return (seat.onBehalfOf ?? seat.holder).id === (onBehalfOf ?? publisher).id
}

export function holdsSeat(viewer: Viewer | null, quest: Quest): boolean {
  return heldSeats(quest.roles).some((seat) => isMine(viewer, seat.holder, seat.onBehalfOf))
}
