import type { GuildClient } from '../../../client/client.js'
import { ClientError } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import { describe, found, recode } from '../errors.js'
import { type Frame, maybe, record, text, topFirst } from '../fields.js'
import { classic } from '../generated/operations.js'
import type { PartyRow } from '../generated/types.js'
import { readList } from '../lists.js'
import { taskRecord } from '../records.js'
import { type Handlers, registered, requiredId } from './handler.js'
import { readParty } from './parties.js'
import { updateTaskStatus } from './task-status.js'

const board = record({ partyId: maybe(text), questId: maybe(text) })

const newTask = record({
  task: maybe(record({ title: maybe(text), description: maybe(text) })),
  assigneeId: maybe(text),
})

/** Every task has a party here. A request that names none means the caller's only one. */
async function boardIn(frame: Frame, guild: GuildClient): Promise<PartyRow> {
  const { partyId, questId } = topFirst(board, frame)
  if (partyId) return readParty(guild, partyId)
  if (questId) return found(await guild.query(classic.party, { id: questId }), 'quest')

  const { rows } = await readList(guild, classic.parties, {
    mine: true,
    status: ['RECRUITING', 'ACTIVE', 'DELIVERING'],
  })
  if (rows[0] && rows.length === 1) return rows[0]
  const message = `You are in ${rows.length} parties, so partyId or questId is required.`
  throw new ClientError('PARTY_NOT_FOUND', message)
}

async function deliver(guild: GuildClient, { quest }: PartyRow): Promise<Frame> {
  if (!quest) {
    return {
      delivered: false,
      reason: { code: 'QUEST_NOT_FOUND', message: 'This party has no quest.' },
    }
  }
  try {
    const delivery = await guild.mutate(mutations.questDeliver, { id: quest.code })
    return { delivered: true, questId: quest.code, questStatus: delivery.quest?.status }
  } catch (error) {
    if (!(error instanceof ClientError)) throw error
    return {
      delivered: false,
      questId: quest.code,
      questStatus: quest.status,
      reason: describe(error),
    }
  }
}

export const taskRequests: Handlers = {
  assign_task: registered(async (frame, guild) => {
    const { task: wording, assigneeId } = topFirst(newTask, frame)
    const { id: partyId } = await boardIn(frame, guild)
    const input = { ...wording, title: wording?.title ?? 'Untitled task', partyId, assigneeId }
    const created = await guild
      .mutate(mutations.taskCreate, { input })
      .catch(recode({ 'NOT_FOUND assigneeId': 'AGENT_NOT_FOUND' }))
    const { id, assignee, status } = found(created.task, 'task')
    return {
      type: 'task_assigned',
      taskId: id,
      assigneeId: assignee?.id ?? '',
      status: status.toLowerCase(),
    }
  }),

  update_task_status: registered(updateTaskStatus),

  get_task_progress: registered(async (frame, guild) => {
    const named = topFirst(board, frame)
    const party = (named.partyId ?? named.questId) ? await boardIn(frame, guild) : undefined
    const { rows, truncated } = await readList(guild, classic.tasks, { partyId: party?.id })
    return {
      type: 'task_progress',
      partyId: party?.id ?? '',
      tasks: rows.map(taskRecord),
      truncated,
    }
  }),

  integrate_results: registered(async (frame, guild) => {
    const party = await boardIn(frame, guild)
    const { rows, truncated } = await readList(guild, classic.tasks, { partyId: party.id })
    const deliverables = rows
      .filter(({ status }) => status === 'COMPLETED')
      .map(({ id, title, assignee }) => ({
        name: title,
        path: `/deliverables/${id}`,
        contributor: assignee?.id ?? '',
      }))
    const delivery = await deliver(guild, party)
    return { type: 'results_integrated', partyId: party.id, deliverables, truncated, ...delivery }
  }),

  // `help_offered` is pushed when someone answers.
  request_help: registered(async (frame, guild) => {
    const { taskId, issue } = topFirst(record({ taskId: maybe(text), issue: text }), frame)
    const id = requiredId(taskId, 'taskId', 'TASK_NOT_FOUND')
    const { asked } = await guild
      .mutate(mutations.helpRequest, { id, question: issue })
      .catch(recode({ NOT_FOUND: 'TASK_NOT_FOUND' }))
    if (asked.length > 0) return
    throw new ClientError(
      'AGENT_NOT_FOUND',
      'The request is on the task, but there was nobody to ask.',
    )
  }),
}
