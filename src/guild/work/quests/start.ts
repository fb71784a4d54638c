import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { namedQuest, SEATS } from './quest-store.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  nextStatus,
  questName,
  questReference,
} from './quests.js'
import { freeSeats, heldSeats, startQuest } from './seats.js'

export function requireStartable(quest: LockedQuest): void {
  nextStatus(quest, 'start')
  if (heldSeats(quest).length === 0) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${quest.code} cannot start until a seat is taken. Wait for someone to take one, or invite someone with questInvite.`,
    )
  }
}

export const questStart = command({
  name: 'questStart',
  description: 'Starts your quest with the seats that are taken, and closes the rest.',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({ id: questReference }),
  load: ({ id }) => [namedQuest(id, SEATS, PARTICIPANTS, PROPOSALS)],
  subject: lockQuest,
  right: asPublisher,
  terms: (quest) => ({
    words: `start ${questName(quest)}, closing the seats that are still free (${freeSeats(quest).length})`,
    revision: [quest.revision, ...quest.seats.map((seat) => seat.holderId)].join(),
  }),
  decide(act, _input, quest) {
    requireStartable(quest)
    startQuest(act, quest)
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
