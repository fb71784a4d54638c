import { z } from 'zod'
import { listInWords, quoted } from '../../platform/text.js'
import { command } from '../core/command.js'
import { LIMITS, line, omittable, reference, requireFuture } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { builder } from '../graphql/builder.js'
import { mutation, returns } from '../graphql/mutation.js'
import { toReward } from '../graphql/reward.js'
import { at } from '../identity/actors.js'
import { closeAllProposals } from '../proposals/closing.js'
import { setDeadlineTimers } from './deadline.js'
import { listing, listingFields, questSearchTerms } from './listing.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  moveQuest,
  nextStatus,
  questIdArg,
  questName,
} from './quests.js'
import { heldSeats, rewardInWords } from './seats.js'

const changes = listing.extend({ title: omittable(line(LIMITS.title)) })
type Changes = z.output<typeof changes>

function changedTerm(quest: LockedQuest, input: Changes): 'reward' | 'deadline' | undefined {
  const reward = rewardInWords(toReward(quest.rewardAmount, quest.rewardCurrency))
  if (input.reward !== undefined && rewardInWords(input.reward) !== reward) return 'reward'
  if (input.deadline === undefined) return undefined
  return input.deadline?.getTime() === quest.deadline?.getTime() ? undefined : 'deadline'
}

function reachInWords(shared: boolean): string {
  return shared ? 'shared with peer guilds' : 'this guild only'
}

function changesInWords(input: Changes): string {
  const { title, reward, deadline, trustRequirements, shared, ...text } = input
  const others = Object.entries({ ...text, 'trust requirements': trustRequirements })
  const parts = others.flatMap(([name, value]) => (value === undefined ? [] : name))
  if (title !== undefined) parts.unshift(`title (to ${quoted(title)})`)
  if (reward !== undefined)
    parts.push(`reward (${reward ? `to ${reward.amount} ${reward.currency}` : 'to none'})`)
  if (deadline !== undefined) parts.push(`deadline (to ${deadline?.toISOString() ?? 'none'})`)
  if (shared !== undefined) parts.push(`reach (to ${reachInWords(shared)})`)
  return listInWords(parts) || 'listing'
}

const questUpdate = command({
  name: 'questUpdate',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  input: z.object({ id: reference, input: changes }),
  lock: lockQuest,
  right: asPublisher,
  terms: (quest, { input }) => ({
    words: `change the ${changesInWords(input)} of ${questName(quest)}`,
    revision: quest.revision,
    rewards: [[input.reward]],
  }),
  async run(act, { input }, quest) {
    nextStatus(quest, 'edit')
    const term = changedTerm(quest, input)
    if (term && heldSeats(quest).length > 0) {
      const message = `The ${term} of ${quest.code} is fixed, because a seat was taken on those terms. Propose new terms to its holder with offerMake.`
      throw new Refusal('FORBIDDEN', message, `input.${term}`)
    }
    const newDeadline = input.deadline && input.deadline.getTime() !== quest.deadline?.getTime()
    if (newDeadline) requireFuture(input.deadline, act.now, 'input.deadline')

    const { reward, ...written } = input
    const { shared = quest.shared } = written
    const newReach = shared === quest.shared ? '' : ` Its reach is now: ${reachInWords(shared)}.`
    const { title = quest.title, description = quest.description, tags = quest.tags } = written
    await moveQuest(act, quest, 'edit', {
      ...written,
      rewardAmount: reward && reward.amount,
      rewardCurrency: reward && reward.currency,
      searchTerms: questSearchTerms(
        { title, description, tags },
        quest.seats.map((seat) => seat.role),
      ),
      revision: { increment: 1 },
    })
    const summary = `${at(act.caller)} edited ${questName(quest)}.${newReach}`
    act.trail.emit({ kind: 'QUEST_UPDATED', summary, to: 'guild' })
    if (newDeadline) await setDeadlineTimers(act, quest)
    if (term) await closeAllProposals(act, quest.partyId, `The quest's ${term} has changed.`)
    return { quest: quest.id }
  },
})

const QuestUpdateInput = builder.inputType('QuestUpdateInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: (t) => ({ title: t.string({ description: 'One line.' }), ...listingFields(t) }),
})

mutation(questUpdate, {
  description: 'Edits your quest. Its reward and deadline are fixed while any seat is taken.',
  args: (arg) => ({
    ...questIdArg(arg),
    input: arg({ type: QuestUpdateInput, required: true, description: 'What to change.' }),
  }),
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
