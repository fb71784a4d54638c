import { instant, omittable, type Reward, requireFuture, reward } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { termsInWords } from '../quests/amounts.js'
import type { SeatTerms } from '../quests/terms.js'

// These are the changes to a seat's terms that an offer and a counter-offer both take.

export const offeredInput = {
  reward: omittable(reward).describe('What the seat would earn. By default, as it stands.'),
  deadline: omittable(instant).describe('When its work would be due. By default, as it stands.'),
}

export function withChanges(
  standing: SeatTerms,
  changes: { reward?: Reward; deadline?: Date },
): SeatTerms {
  return {
    reward: changes.reward ?? standing.reward,
    sharedReward: changes.reward ? null : standing.sharedReward,
    deadline: changes.deadline ?? standing.deadline,
  }
}

export function requireNewTerms(standing: SeatTerms, offered: SeatTerms, now: Date): void {
  if (termsInWords(offered) === termsInWords(standing)) {
    throw new Refusal(
      'INVALID_INPUT',
      'reward or deadline must differ from the terms that stand.',
      'reward',
    )
  }
  if (offered.deadline?.getTime() !== standing.deadline?.getTime())
    requireFuture(offered.deadline, now, 'deadline')
}
