import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { asPublisher, lockQuest, nextStatus, questIdArg, questName } from './quests.js'
import { freeSeats, heldSeats, startQuest } from './seats.js'

const questStart = command({
  name: 'questStart',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  input: z.object({ id: reference }),
  lock: lockQuest,
  right: asPublisher,
  terms: (quest) => ({
    words: `start ${questName(quest)}, closing the seats that are still free (${freeSeats(quest).length})`,
    revision: [quest.revision, ...quest.seats.map((seat) => seat.holderId)].join(),
  }),
  async run(act, _input, quest) {
    nextStatus(quest, 'start')
    if (heldSeats(quest).length === 0) {
      throw new Refusal(
        'INVALID_TRANSITION',
        `${quest.code} cannot start until a seat is taken. Wait for someone to take one, or invite someone with questInvite.`,
      )
    }
    await startQuest(act, quest)
    return { quest: quest.id }
  },
})

mutation(questStart, {
  description: 'Starts your quest with the seats that are taken, and closes the rest.',
  args: questIdArg,
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
