import type { Task } from '../../platform/database/models.js'
import { quoted } from '../../platform/text.js'
import { takeEndOfSubtask } from '../collaborations/answers.js'
import type { Holding } from '../delegations/authorize.js'
import { asTheGuild, type WakeUp, type WakingStep, wake } from '../inbox/wake.js'
import { type LockedParty, leadOf, participant } from '../parties/parties.js'
import { othersThanAssignee, reviewersOf } from './reviewers.js'
import { ENDED, type TaskAction } from './transitions.js'

// Whom the board wakes.

type TaskInParty = Task & { party: LockedParty }

export interface Move {
  action: TaskAction
  /** What happened, in words. */
  summary: string
  formerAssigneeId: string | null
}

function about({ id, party }: TaskInParty): Partial<WakeUp> {
  return { taskId: id, partyId: party.id, questId: party.quest?.id }
}

function assigneeOf(task: TaskInParty): Holding | undefined {
  return participant(task.party, task.assigneeId)
}

function creatorOf({ party, creatorId }: TaskInParty): Holding {
  return participant(party, creatorId) ?? leadOf(party)
}

function howToStart(task: Task): string {
  return `Begin with taskStart(id: "${task.code}").`
}

const NO_BLOCKER_LEFT = { blockers: { none: { blocker: { status: { notIn: ENDED } } } } }

/** A task that cannot start yet wakes its assignee later, and once: when it can. */
export async function wakeAssignee(
  step: WakingStep,
  task: TaskInParty,
  happened: string,
): Promise<void> {
  const to = [assigneeOf(task)]
  if (!to[0]) return
  if ((await step.tx.task.count({ where: { id: task.id, ...NO_BLOCKER_LEFT } })) === 0) return
  const summary = `${happened} ${howToStart(task)}`
  await wake(step, { ...about(task), kind: 'TASK_ASSIGNED', summary, to })
}

/** Returns whom it woke. The party's lock lets only one of two racing blockers be the last. */
async function wakeDependents(
  step: WakingStep,
  { id, code, party }: TaskInParty,
): Promise<string[]> {
  const ready = await step.tx.task.findMany({
    where: {
      status: { in: ['ASSIGNED', 'BLOCKED'] },
      AND: [{ blockers: { some: { blockerId: id } } }, NO_BLOCKER_LEFT],
    },
    orderBy: { id: 'asc' },
  })
  for (const each of ready) {
    const task = { ...each, party }
    await wake(step, {
      ...about(task),
      kind: 'TASK_READY',
      cause: `task ${task.id} ready`,
      summary: `${code} has ended, so nothing holds up ${task.code} ${quoted(task.title)}. ${howToStart(task)}`,
      to: [assigneeOf(task)],
      evenTheCaller: true,
    })
  }
  return ready.flatMap((each) => each.assigneeId ?? [])
}

type News = Pick<WakeUp, 'kind' | 'to'> & { advice: string }

async function newsOf(step: WakingStep, task: TaskInParty, move: Move): Promise<News | null> {
  const former = participant(task.party, move.formerAssigneeId)
  const id = `id: "${task.code}"`
  const reassign = `Give it to someone with taskAssign(${id}).`
  switch (move.action) {
    case 'assign':
    case 'cancel':
      if (move.action === 'assign' && move.formerAssigneeId === task.assigneeId) return null
      return { kind: 'TASK_WITHDRAWN', to: [former], advice: 'Stop any work on it.' }
    case 'release':
      return { kind: 'TASK_RELEASED', to: [creatorOf(task)], advice: reassign }
    case 'lapse':
      return {
        kind: 'TASK_LAPSED',
        to: [leadOf(task.party), former],
        advice: `Anyone in the party can take it with taskStart(${id}).`,
      }
    case 'block':
      return { kind: 'TASK_BLOCKED', to: [creatorOf(task)], advice: 'Its note says why.' }
    case 'submit':
      return {
        kind: 'TASK_SUBMITTED',
        to: reviewersOf(task, await othersThanAssignee(step, task)),
        advice: `Read its deliverables, and send taskApprove(${id}) or taskSendBack.`,
      }
    case 'sendBack':
      return {
        kind: 'TASK_SENT_BACK',
        to: [former],
        advice: `Its note says why. ${howToStart(task)}`,
      }
    case 'complete':
    case 'approve':
      return {
        kind: 'TASK_COMPLETED',
        to: [creatorOf(task), move.action === 'approve' ? former : undefined],
        advice: 'Its deliverables can be read.',
      }
    default:
      return null
  }
}

export async function wakeForMove(step: WakingStep, task: TaskInParty, move: Move): Promise<void> {
  if (move.action === 'assign') await wakeAssignee(step, task, move.summary)
  const ended = ENDED.includes(task.status)
  const woken = ended ? await wakeDependents(step, task) : []
  if (ended) await takeEndOfSubtask(step, task, woken)

  const news = await newsOf(step, task, move)
  if (!news) return
  // A lease may be found to have run out during anyone's command, and is none of their doing.
  const lapsed = move.action === 'lapse'
  const told = task.status === 'COMPLETED' ? woken : []
  await wake(lapsed ? asTheGuild(step) : step, {
    ...about(task),
    kind: news.kind,
    cause: lapsed ? `task ${task.id} lapse ${task.attempt}` : undefined,
    summary: `${move.summary} ${news.advice}`,
    to: news.to.filter((each) => each && !told.includes(each.actorId)),
  })
}
