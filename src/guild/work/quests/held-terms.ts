import type { QuestVersion } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import type { Act, Step } from '../../kernel/step.js'
import { earlierTermsOf } from './quest-store.js'
import { type LockedQuest, questName } from './quests.js'
import { type HeldSeat, heldSeats, isOtherSides } from './seats.js'
import { wakeForQuest } from './wake-ups.js'
import { worseningsSince } from './worse-terms.js'

// A publisher can still add seats that share the reward, or a trust requirement, after a seat was
// taken. Its holder did not agree to that, and so is told and may leave without penalty.

/** Call it after the quest was changed, with the version that the change replaced. */
export function tellHoldersOfWorseTerms(
  act: Act,
  quest: LockedQuest,
  replaced: QuestVersion,
): void {
  for (const seat of heldSeats(quest).filter((each) => isOtherSides(quest, each))) {
    const ways = worseningsSince(replaced, quest, { seat })
    if (ways.length === 0) continue
    wakeForQuest(act, quest, {
      kind: 'SEAT_TERMS_WORSENED',
      summary: `The terms of your seat in ${questName(quest)} have become worse: ${listInWords(ways)}. While that is so, leaving costs no reputation. You can stay, or send offerMake or questLeave.`,
      to: [seat],
    })
  }
}

export function isWorseThanTaken(step: Step, quest: LockedQuest, seat: HeldSeat): boolean {
  const takenAt = seat.takenAt ?? step.now
  return earlierTermsOf(step, quest)
    .filter(({ replacedAt }) => replacedAt > takenAt)
    .some((version) => worseningsSince(version, quest, { seat }).length > 0)
}
