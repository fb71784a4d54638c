import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { leadOf } from '../parties/parties.js'
import { unfinishedTasks } from '../tasks/sweep.js'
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
  lock: lockQuest,
  right: (quest) => ({
    holdings: [...heldSeats(quest), leadOf(quest.party)],
    otherwise: new Refusal(
      'FORBIDDEN',
      `Only a seat holder or the leader can deliver ${quest.code}. Leave it to them.`,
    ),
  }),
  terms: (quest) => ({ words: `deliver ${questName(quest)} for review`, revision: quest.revision }),
  async run(act, { summary }, quest) {
    const { tx, now, caller, commandLog } = act
    nextStatus(quest, 'deliver')
    const unfinished = (await unfinishedTasks(act, quest.party)).map((task) => task.code)
    if (unfinished.length > 0) {
      const message = `Complete or cancel these tasks first: ${listInWords(unfinished)}.`
      throw new Refusal('INVALID_TRANSITION', message)
    }

    await moveQuest(act, quest, 'deliver', { deliveredAt: now, revision: { increment: 1 } })
    await tx.delivery.create({
      data: {
        questId: quest.id,
        partyId: quest.partyId,
        partyEpoch: quest.party.epoch,
        deliveredById: caller.id,
        summary,
        deliveredAt: now,
      },
    })
    const happened = `${at(caller)} delivered ${quest.code} for review.`
    commandLog.emit({ kind: 'DELIVERABLE_SUBMITTED', summary: happened, to: 'guild' })
    await wakeForQuest(act, quest, {
      kind: 'QUEST_DELIVERED',
      summary: `${happened} Read its deliverables, and send questComplete or questRequestChanges.`,
      to: [publisherOf(quest)],
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
