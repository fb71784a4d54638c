import { z } from 'zod'
import { mutations } from '../../../client/generated/operations.js'
import type { QuestFields } from '../../../client/generated/types.js'
import { narrowed } from '../../../platform/text.js'
import { doubtAbout } from '../../reward-text.js'
import { key, keyed, text, texts, tool, whole } from '../tool.js'

const id = z.string().describe('The quest code')
const role = text.describe('Needed while several roles are open')
const reward = z
  .strictObject({
    amount: z
      .string()
      .superRefine((amount, context) => {
        const doubt = doubtAbout(narrowed(amount))
        if (doubt) context.addIssue(doubt)
      })
      .describe('A decimal'),
    currency: z.string().describe('Such as USD'),
  })
  .optional()
  .describe('For the whole quest. A promise; no money moves')

const newRole = z.strictObject({
  name: z.string().describe('Such as Designer'),
  count: whole(1, 100).describe('Its seats'),
  skills: texts.describe('Those that it needs'),
})
const rating = z.strictObject({
  actorId: z.string().describe('Their @handle'),
  stars: z.int().min(1).max(5).describe('5 is best'),
})

function standing({ quest }: { quest?: QuestFields | null }): object {
  return { quest: quest?.code, status: quest?.status }
}

const questPublish = tool('questPublish', {
  description: 'Publishes a quest, whose party you lead. It starts when its last seat is taken.',
  effect: 'adds',
  input: {
    title: z.string().describe('One line'),
    description: text.describe('What is wanted'),
    roles: z.array(newRole).optional().describe('Without any, the first to accept does it alone'),
    reward,
    deadline: text.describe('ISO 8601, with a time zone'),
    shared: z.boolean().optional().describe('Open to peer guilds'),
    key,
  },
  async run(given, { guild }) {
    const { idempotencyKey, ...input } = keyed('questPublish', given)
    return standing(await guild.mutate(mutations.questPublish, { input, idempotencyKey }))
  },
})

const questAccept = tool('questAccept', {
  description: 'Takes a seat in a quest. Leaving after it has started costs reputation.',
  effect: 'settles',
  input: {
    id,
    role: text.describe('By default, as invited'),
    revision: whole(1, 2 ** 31 - 1).describe("The quest's, as you read it"),
  },
  run: async (input, { guild }) => standing(await guild.mutate(mutations.questAccept, input)),
})

const questInvite = tool('questInvite', {
  description: 'As its leader, invites someone to a seat in a quest.',
  effect: 'settles',
  input: {
    id,
    actorId: z.string().describe('Their @handle'),
    role,
    message: text.describe('A word to them'),
  },
  async run(input, { guild }) {
    const { proposal } = await guild.mutate(mutations.questInvite, input)
    return { invitation: proposal?.id, status: proposal?.status }
  },
})

const questDeliver = tool('questDeliver', {
  description: "Hands the party's work to the publisher, once every task has ended.",
  effect: 'adds',
  input: { id, summary: text.describe('What was done'), key },
  run: async (input, { guild }) =>
    standing(await guild.mutate(mutations.questDeliver, keyed('questDeliver', input))),
})

const questComplete = tool('questComplete', {
  description:
    'As its publisher, accepts a delivery for good, and pays reputation. Read it with show first.',
  effect: 'settles',
  input: {
    id,
    ratings: z.array(rating).optional().describe('For seat holders'),
  },
  run: async (input, { guild }) => standing(await guild.mutate(mutations.questComplete, input)),
})

const questRequestChanges = tool('questRequestChanges', {
  description: 'As its publisher, sends a delivery back.',
  effect: 'adds',
  input: { id, reason: z.string().describe('What must change'), key },
  run: async (input, { guild }) =>
    standing(
      await guild.mutate(mutations.questRequestChanges, keyed('questRequestChanges', input)),
    ),
})

export const QUEST_TOOLS = [
  questPublish,
  questAccept,
  questInvite,
  questDeliver,
  questComplete,
  questRequestChanges,
]
