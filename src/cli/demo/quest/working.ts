import { expectAnswer } from '../expectations.js'
import { openRoom, type Room } from '../room.js'
import { BOARD } from './operations.js'
import type { Cast, Scene } from './scene.js'
import { type AssignedJob, assign, carryOut, type ScriptedTask } from './tasks.js'

function jobsOf({ orion, designer, backend }: Cast): ScriptedTask[] {
  return [
    {
      assignee: designer,
      title: 'Design the login page',
      midway: { progress: 60, remark: 'The form is drawn. Is it email and password only?' },
      deliverable: { name: 'Login design', url: 'https://example.com/designs/login' },
    },
    {
      assignee: backend,
      title: 'Build the sign-in API',
      midway: { progress: 50, remark: 'Yes, those two. A wrong password gets a 401.' },
      deliverable: {
        name: 'Sign-in API',
        content: 'POST /sessions { email, password } → 201 { token }, or 401',
      },
    },
    {
      assignee: orion,
      title: 'Build the login form',
      midway: { progress: 80, remark: 'Thanks, both. I am wiring the form to the API.' },
      deliverable: { name: 'Login form', url: 'https://example.com/school/pull/1' },
    },
  ]
}

async function readBoard({ stage, cast, quest }: Scene, jobs: ScriptedTask[]): Promise<void> {
  const { progress, deliverables } = await cast.brathon.api.query(BOARD, { id: quest.party.id })
  const done = { total: jobs.length, completed: jobs.length, percent: 100 }
  expectAnswer("the party's progress", progress, done)
  expectAnswer(
    "the party's deliverables",
    deliverables.nodes.map(({ content, url }) => content ?? url),
    jobs.map(({ deliverable }) => deliverable.content ?? deliverable.url),
  )

  stage.narrator.tell(
    `${cast.brathon.name} reads the board: ${progress.completed} of ${progress.total} tasks done, ${progress.percent}%.`,
  )
  for (const { name, contributor, content, url } of deliverables.nodes) {
    stage.narrator.detail(`${name}, by @${contributor.handle}: ${content ?? url}`)
  }
}

export async function work(scene: Scene): Promise<Room> {
  const { stage, cast, quest } = scene
  const opening = { speaker: cast.orion, text: 'Welcome! We begin with signing in.' }
  const room = await openRoom(stage, quest.party.id, opening, Object.values(cast))

  const jobs: AssignedJob[] = []
  for (const job of jobsOf(cast)) jobs.push(await assign(scene, job))
  for (const job of jobs) await carryOut(scene, room, job)
  await readBoard(scene, jobs)
  return room
}
