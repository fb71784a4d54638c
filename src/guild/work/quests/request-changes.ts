import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, prose } from '../../kernel/input.js'
import { setDeadlineTimers } from './deadline.js'
import { deliveryRead, refuseOtherDelivery } from './judged-delivery.js'
import { asPublisher, lockQuest, moveQuest, questName, questReference } from './quests.js'
import { MODERATOR_WAIT_DAYS, recordRuling } from './rulings.js'
import { wakeForQuest } from './wake-ups.js'

export const questRequestChanges = command({
  name: 'questRequestChanges',
  description: `Sends a delivery back, and the party back to work. A moderator may, ${MODERATOR_WAIT_DAYS} days after the delivery or after a \`rulingRequest\`.`,
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({
    id: questReference,
    deliveryId: deliveryRead,
    reason: prose(LIMITS.text).describe('What to change. Seen by the party.'),
  }),
  lock: lockQuest,
  right: (quest) => ({ ...asPublisher(quest), moderators: true }),
  terms: (quest) => ({
    words: `send the delivery of ${questName(quest)} back for changes`,
    revision: quest.revision,
  }),
  async run(act, { deliveryId, reason }, quest) {
    await moveQuest(act, quest, 'requestChanges')
    await refuseOtherDelivery(act, quest, deliveryId)
    const ruled = await recordRuling(act, quest, 'CHANGES_REQUESTED', reason)
    // The timers are set again, because a reminder that fell due during the review was skipped.
    await setDeadlineTimers(act, quest)
    // This matches only the latest delivery, because every earlier one already has its answer.
    await act.tx.delivery.updateMany({
      where: { questId: quest.id, changesRequested: null },
      // The new epoch keeps the verdict from anyone who has left since the delivery.
      data: { changesRequested: reason, partyEpoch: quest.party.epoch },
    })
    const summary = `${at(act.caller)} asked for changes to ${quest.code}${ruled}.`
    act.commandLog.emit({ kind: 'QUEST_CHANGES_REQUESTED', summary, to: 'guild' })
    await wakeForQuest(act, quest, {
      kind: 'QUEST_CHANGES_REQUESTED',
      summary: `${summary} Its last delivery says which. Send questDeliver again once they are made.`,
      to: quest.party.members,
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
