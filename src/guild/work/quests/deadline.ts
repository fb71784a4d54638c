import { DAY, later } from '../../../platform/clock.js'
import type { Quest, Seat } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { wake } from '../../inbox/wake.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { leadOf } from '../parties/parties.js'
import { partyOfSeat, SEATS } from './quest-store.js'
import { type LockedQuest, lockQuest, lockQuestThrough, questName } from './quests.js'

// The cause of each inbox item includes the deadline. So one deadline wakes someone once, and a
// changed deadline wakes them again.

const NOTICE = DAY

/** A deadline that is still to be met, and whom it binds. */
interface Due {
  quest: LockedQuest
  /** The quest's id, or the seat's. */
  id: string
  name: string
  deadline: Date
  bound: Holding[]
}

type FindDue = (step: Step, id: string) => Due | null

/** Whether reminders are due at all. Nobody is reminded of work that waits for a verdict. */
export function isAtWork(quest: Quest): boolean {
  return !quest.endedAt && quest.status !== 'REVIEW'
}

/**
 * Returns the deadline that was negotiated for a seat, or null if it is the same as the quest's.
 */
function ownDeadline(quest: Quest, { agreedDeadline }: Seat): Date | null {
  return agreedDeadline?.getTime() === quest.deadline?.getTime() ? null : agreedDeadline
}

function causeOf(id: string, state: 'due' | 'overdue', deadline: Date): string {
  return `${id} ${state} ${deadline.toISOString()}`
}

/** Whether the deadline that a reminder's cause names still holds, for the quest or for a held seat. */
export function isCurrentReminder(quest: Quest & { seats: Seat[] }, cause: string): boolean {
  const ofSeats = quest.seats.map((seat) => ({ id: seat.id, deadline: ownDeadline(quest, seat) }))
  return [quest, ...ofSeats].some(
    ({ id, deadline }) =>
      deadline && [causeOf(id, 'due', deadline), causeOf(id, 'overdue', deadline)].includes(cause),
  )
}

const dueOfQuest: FindDue = (step, id) => {
  const quest = lockQuest(step, { id })
  const { deadline, seats, party } = quest
  if (!deadline || !isAtWork(quest)) return null
  const apart = seats.filter((seat) => ownDeadline(quest, seat))
  if (apart.length > 0 && seats.every((seat) => seat.closed || apart.includes(seat))) return null
  const bound = party.members.filter(
    (member) => !apart.some((seat) => seat.holderId === member.actorId),
  )
  return { quest, id, name: questName(quest), deadline, bound }
}

const dueOfSeat: FindDue = (step, id) => {
  const quest = lockQuestThrough(step, partyOfSeat(id, SEATS))
  const seat = quest.seats.find((each) => each.id === id)
  const deadline = seat && ownDeadline(quest, seat)
  if (!deadline || !isAtWork(quest)) return null
  const bound = quest.party.members.filter((member) => member.actorId === seat.holderId)
  const name = `The work of a seat as ${quoted(seat.role.name)} in ${questName(quest)}`
  return { quest, id, name, deadline, bound }
}

function remind(step: Step, { quest, id, name, deadline, bound }: Due): boolean {
  if (step.now < later(deadline, -NOTICE) || step.now >= deadline) return false
  const woken = wake(step, {
    kind: 'QUEST_DUE_SOON',
    cause: causeOf(id, 'due', deadline),
    summary: `${name} is due at ${deadline.toISOString()}. Finish its tasks, and send questDeliver.`,
    to: bound,
    questId: quest.id,
    partyId: quest.partyId,
  })
  return woken.length > 0
}

function tellOverdue(step: Step, { quest, id, name, deadline }: Due): boolean {
  if (step.now < deadline) return false
  const woken = wake(step, {
    kind: 'QUEST_OVERDUE',
    cause: causeOf(id, 'overdue', deadline),
    summary: `${name} was due at ${deadline.toISOString()}. It can still be delivered; offerMake proposes a later deadline to a seat's holder.`,
    to: [leadOf(quest.party)],
    questId: quest.id,
    partyId: quest.partyId,
  })
  return woken.length > 0
}

/** Declares both timers of a deadline. With less than two days to go, the reminder comes halfway. */
function deadlineTimers(
  subject: 'quest' | 'seat',
  findDue: FindDue,
): (step: Step, id: string, deadline: Date | null) => void {
  const firing = (tell: typeof remind) => (step: Step, id: string) => {
    const due = findDue(step, id)
    return due !== null && tell(step, due)
  }
  const setReminder = timer(`${subject}Remind`, firing(remind))
  const setOverdueNotice = timer(`${subject}Overdue`, firing(tellOverdue))
  return (step, id, deadline) => {
    if (!deadline) return
    const left = deadline.getTime() - step.now.getTime()
    if (left > 0) setReminder(step, id, later(deadline, -Math.min(NOTICE, left / 2)))
    setOverdueNotice(step, id, deadline)
  }
}

const setQuestTimers = deadlineTimers('quest', dueOfQuest)
const setSeatTimers = deadlineTimers('seat', dueOfSeat)

export function setSeatDeadlineTimers(step: Step, quest: Quest, seat: Seat): void {
  setSeatTimers(step, seat.id, ownDeadline(quest, seat))
}

/** Replaces the timers of a quest and of its seats. */
export function setDeadlineTimers(step: Step, quest: LockedQuest): void {
  setQuestTimers(step, quest.id, quest.deadline)
  for (const seat of quest.seats) setSeatDeadlineTimers(step, quest, seat)
}
