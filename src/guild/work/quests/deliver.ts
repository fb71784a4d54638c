import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { leadOf } from '../parties/parties.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { UNFINISHED_TASKS } from '../tasks/task-slices.js'
import { unfinishedTasks } from '../tasks/task-store.js'
import { namedQuest, SEATS } from './quest-store.js'
import {
  lockQuest,
  moveQuest,
  nextStatus,
  publisherOf,
  questName,
  questReference,
} from './quests.js'
import { heldSeats } from './seats.js'
import { wakeForQuest } from './wake-ups.js'

export const questDeliver = command({
  name: 'questDeliver',
  description: "Hands the party's work to the publisher, once every task has ended.",
  by: 'actor',
  scope: 'DELIVER_RESULTS',
  guests: true,
  changesRights: false,
  input: z.object({
    id: questReference,
    summary: optional(prose(LIMITS.text)).describe('What is being delivered. Seen by the party.'),
  }),
  load: ({ id }) => [namedQuest(id, SEATS, PARTICIPANTS, UNFINISHED_TASKS)],
  subject: lockQuest,
  right: (quest) => ({
    holdings: [...heldSeats(quest), leadOf(quest.party)],
    otherwise: new Refusal(
      'FORBIDDEN',
      `Only a seat holder or the leader can deliver ${quest.code}. Leave it to them.`,
    ),
  }),
  terms: (quest) => ({ words: `deliver ${questName(quest)} for review`, revision: quest.revision }),
  decide(act, { summary }, quest) {
    const { copy, now, caller, commandLog } = act
    nextStatus(quest, 'deliver')
    const unfinished = unfinishedTasks(act, quest.party).map((task) => task.code)
    if (unfinished.length > 0) {
      const message = `Complete or cancel these tasks first: ${listInWords(unfinished)}.`
      throw new Refusal('INVALID_TRANSITION', message)
    }

    moveQuest(act, quest, 'deliver', { deliveredAt: now, revision: quest.revision + 1 })
    copy.insert('Delivery', {
      questId: quest.id,
      partyId: quest.partyId,
      partyEpoch: quest.party.epoch,
      deliveredById: caller.id,
      summary,
      deliveredAt: now,
    })
    const happened = `${at(caller)} delivered ${quest.code} for review.`
    commandLog.emit({ kind: 'DELIVERABLE_SUBMITTED', summary: happened, to: 'guild' })
    wakeForQuest(act, quest, {
      kind: 'QUEST_DELIVERED',
      summary: `${happened} Read its deliverables, and send questComplete or questRequestChanges.`,
      to: [publisherOf(quest)],
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
