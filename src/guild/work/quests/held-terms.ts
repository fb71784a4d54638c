import type { QuestVersion } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import type { Act, Step } from '../../kernel/command.js'
import { type LockedQuest, questName } from './quests.js'
import { type HeldSeat, heldSeats, isOtherSides } from './seats.js'
import { wakeForQuest } from './wake-ups.js'
import { worseningsSince } from './worse-terms.js'

// A publisher can still add seats that share the reward, or a trust requirement, after a seat was
// taken. Its holder did not agree to that, and so is told and may leave without penalty.

/** Call it after the quest was changed, with the version that the change replaced. */
export async function tellHoldersOfWorseTerms(
  act: Act,
  quest: LockedQuest,
  replaced: QuestVersion,
): Promise<void> {
  for (const seat of heldSeats(quest).filter((each) => isOtherSides(quest, each))) {
    const ways = worseningsSince(replaced, quest, { seat })
    if (ways.length === 0) continue
    await wakeForQuest(act, quest, {
      kind: 'SEAT_TERMS_WORSENED',
      summary: `The terms of your seat in ${questName(quest)} have become worse: ${listInWords(ways)}. While that is so, leaving costs no reputation. You can stay, or send offerMake or questLeave.`,
      to: [seat],
    })
  }
}

export async function isWorseThanTaken(
  { tx, now }: Step,
  quest: LockedQuest,
  seat: HeldSeat,
): Promise<boolean> {
  const versions = await tx.questVersion.findMany({
    where: { questId: quest.id, replacedAt: { gt: seat.takenAt ?? now } },
    omit: { description: true, subtasks: true },
  })
  return versions.some((version) => worseningsSince(version, quest, { seat }).length > 0)
}
