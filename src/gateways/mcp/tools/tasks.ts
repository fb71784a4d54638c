import { z } from 'zod'
import { mutations } from '../../../client/generated/operations.js'
import type { TaskFields } from '../../../client/generated/types.js'
import { key, keyed, text, texts, tool, whole } from '../tool.js'

const id = z.string().describe('The task code')
const attempt = whole(1, 1_000_000).describe('From taskStart')
const deliverable = z.strictObject({
  name: z.string().describe('Its title'),
  content: text.describe('Its text'),
  url: text.describe('Where it is kept'),
})

function standing({ task }: { task?: TaskFields | null }): object {
  return { task: task?.code, status: task?.status, assignee: task?.assignee }
}

const taskCreate = tool('taskCreate', {
  description: "As its leader, adds a task to a party's board, and wakes its assignee.",
  effect: 'adds',
  input: {
    partyId: z.string().describe('A quest code, or party name or id'),
    title: z.string().describe('One line'),
    description: text.describe('What to do'),
    assigneeId: text.describe('An @handle. Without it, the task goes by skill or stays open'),
    skill: text.describe('The skill that it needs'),
    requiresPlan: z.boolean().optional().describe('A plan must be approved first'),
    plannerId: text.describe('Who else writes it'),
    reviewerId: text.describe('Who approves plan and result'),
    distillerId: text.describe('Who records its lessons'),
    leaseSeconds: z.number().optional().describe('Between reports; 3600'),
    dependsOn: texts.describe('Codes of tasks that must end first'),
    collaborationId: text.describe('For a subtask of one'),
    key,
  },
  async run(given, { guild }) {
    const { idempotencyKey, ...input } = keyed('taskCreate', given)
    return standing(await guild.mutate(mutations.taskCreate, { input, idempotencyKey }))
  },
})

const taskStart = tool('taskStart', {
  description:
    'Starts a task; without id, the next that is ready for you. Report progress before its lease ends, or it goes back to the board.',
  effect: 'adds',
  input: { id: id.optional(), key },
  async run(given, { guild }) {
    const { id: named, idempotencyKey } = keyed('taskStart', given)
    const { task } = await (named
      ? guild.mutate(mutations.taskStart, { id: named, idempotencyKey })
      : guild.mutate(mutations.taskNext, { idempotencyKey }))
    const { code, title, description, attempt: number, leaseExpiresAt } = task ?? {}
    return { task: code, title, description, attempt: number, leaseExpiresAt }
  },
})

const taskReportProgress = tool('taskReportProgress', {
  description: 'Says how your task is going, and renews its lease.',
  effect: 'adds',
  input: {
    id,
    attempt,
    progress: whole(0, 100).describe('Percent done'),
    note: text.describe('A word on it'),
  },
  async run(input, { guild }) {
    const { task } = await guild.mutate(mutations.taskReportProgress, input)
    return { task: task?.code, leaseExpiresAt: task?.leaseExpiresAt }
  },
})

const taskBlock = tool('taskBlock', {
  description: 'Says that you cannot go on with your task, and wakes its creator.',
  effect: 'settles',
  input: { id, attempt, reason: z.string().describe('What is in the way') },
  run: async (input, { guild }) => standing(await guild.mutate(mutations.taskBlock, input)),
})

const taskComplete = tool('taskComplete', {
  description: 'Finishes your task. Each deliverable needs content or a url.',
  effect: 'settles',
  input: {
    id,
    attempt,
    deliverables: z.array(deliverable).optional().describe('What you made'),
    note: text.describe('A word on it'),
  },
  run: async (input, { guild }) => standing(await guild.mutate(mutations.taskComplete, input)),
})

const helpRequest = tool('helpRequest', {
  description:
    'Asks for help with your task. The question may go outside your party. Answers come to your inbox.',
  effect: 'adds',
  input: {
    id,
    question: z.string().describe('What you need'),
    skills: texts.describe('Those that would help'),
    key,
  },
  async run(input, { guild }) {
    const { asked } = await guild.mutate(mutations.helpRequest, keyed('helpRequest', input))
    return { asked: asked.map((actor) => `@${actor.handle}`).join(', ') || 'nobody' }
  },
})

export const TASK_TOOLS = [
  taskCreate,
  taskStart,
  taskReportProgress,
  taskBlock,
  taskComplete,
  helpRequest,
]
