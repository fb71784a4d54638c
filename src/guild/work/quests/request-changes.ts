import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, omittable, prose, reference } from '../../kernel/input.js'
import { setDeadlineTimers } from './deadline.js'
import { DELIVERY_ID_ARG, refuseOtherDelivery } from './judged-delivery.js'
import { asPublisher, lockQuest, moveQuest, questIdArg, questName } from './quests.js'
import { MODERATOR_WAIT_DAYS, recordRuling } from './rulings.js'
import { wakeForQuest } from './wake-ups.js'

const questRequestChanges = command({
  name: 'questRequestChanges',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  input: z.object({ id: reference, deliveryId: omittable(reference), reason: prose(LIMITS.text) }),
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
})

mutation(questRequestChanges, {
  description: `Sends a delivery back, and the party back to work. A moderator may, ${MODERATOR_WAIT_DAYS} days after the delivery or after a \`rulingRequest\`.`,
  args: (arg) => ({
    ...questIdArg(arg),
    deliveryId: arg.id(DELIVERY_ID_ARG),
    reason: arg.string({ required: true, description: 'What to change. Seen by the party.' }),
  }),
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
