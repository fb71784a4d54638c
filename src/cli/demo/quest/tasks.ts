import { expectAnswer } from '../expectations.js'
import type { Room } from '../room.js'
import type { Character } from '../stage.js'
import { COMPLETE_TASK, CREATE_TASK, REPORT_PROGRESS, START_TASK } from './operations.js'
import type { Scene } from './scene.js'

/** One task's part in the story. */
export interface ScriptedTask {
  assignee: Character
  title: string
  /** What the assignee reports on the way, and says in the room. */
  midway: { progress: number; remark: string }
  deliverable: { name: string; content?: string; url?: string }
}

export type AssignedJob = ScriptedTask & { code: string }

export async function assign(
  { stage, cast, quest }: Scene,
  job: ScriptedTask,
): Promise<AssignedJob> {
  const { assignee, title } = job
  const input = { partyId: quest.party.id, title, assigneeId: assignee.id }
  const { task } = await cast.orion.api.mutate(CREATE_TASK, { input })
  expectAnswer(`the state of ${task.code}`, task.status, 'ASSIGNED')
  stage.narrator.tell(
    `${cast.orion.name} assigns ${task.code} "${task.title}" to ${assignee.name}.`,
  )
  return { ...job, code: task.code }
}

export async function carryOut({ stage }: Scene, room: Room, job: AssignedJob): Promise<void> {
  const { code: id, assignee, midway, deliverable } = job
  const { api, name } = assignee
  const { attempt } = await api.mutate(START_TASK, { id })
  const reported = await api.mutate(REPORT_PROGRESS, { id, attempt, progress: midway.progress })
  await room.say(assignee, midway.remark)
  const { task } = await api.mutate(COMPLETE_TASK, { id, attempt, deliverable })
  expectAnswer(`the state of ${id}`, task.status, 'COMPLETED')
  stage.narrator.tell(
    `${name} starts ${task.code}, reports ${reported.task.progress}% and hands it in: ${task.status}.`,
  )
}
