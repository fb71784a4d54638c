import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { isGuest } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, labels, omittable, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { leadOf } from '../parties/parties.js'
import { DELEGATIONS, PARTICIPANTS } from '../parties/party-people.js'
import { changeTask, type LockedTask, taskName } from '../tasks/changes.js'
import { plannerOf } from '../tasks/responsible.js'
import { partyOfTask, taskSlice } from '../tasks/task-slices.js'
import { asAssignee, lockTask, taskReference } from '../tasks/tasks.js'
import { ENDED } from '../tasks/transitions.js'
import { wakeForTask } from '../tasks/wake-ups.js'
import { requestCountSlice } from './help-store.js'
import { helpersInGuild, helpersInParty, MOST_HELPERS, type Need } from './helpers.js'

const MOST_REQUESTS = 20

/** If nobody's skills fit, the leader is asked, so that no question goes unheard. */
function chooseHelpers(
  act: Act,
  task: LockedTask,
  need: Need,
  partyOnly: boolean,
): { helpers: Holding[]; outside: boolean } {
  const inside = helpersInParty(act, task, need)
  if (inside.length > 0) return { helpers: inside, outside: false }
  const agents = partyOnly || isGuest(act.caller) ? [] : helpersInGuild(act, task, need)
  if (agents.length > 0) return { helpers: agents.map(({ id }) => inPerson(id)), outside: true }
  const lead = leadOf(task.party)
  return { helpers: lead.actorId === act.caller.rootId ? [] : [lead], outside: false }
}

command({
  name: 'helpRequest',
  description: `Asks for help with your task. It wakes up to ${MOST_HELPERS} in the party whose skills fit; failing that, as many of the guild's agents, who see only the question; and failing that, the leader.`,
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    question: prose(LIMITS.text).describe('What you need. Put no secret in it.'),
    skills: omittable(labels).describe(
      "The skills that would help. By default the task's, or else any that the question names.",
    ),
    partyOnly: omittable(z.boolean()).describe('Ask nobody outside the party.'),
  }),
  load: ({ id }) => [partyOfTask(id, DELEGATIONS, PARTICIPANTS), taskSlice(id)],
  subject: lockTask,
  right(task) {
    const right = asAssignee(task)
    const planner = task.planStatus === 'NEEDED' ? plannerOf(task) : undefined
    return planner ? { ...right, holdings: [...right.holdings, planner] } : right
  },
  terms: (task) => ({ words: `ask for help with ${taskName(task)}`, weight: 'own work' }),
  decide(act, { question, skills: given = [], partyOnly = false }, task) {
    const { copy, now, caller } = act
    if (ENDED.includes(task.status)) {
      throw new Refusal(
        'INVALID_TRANSITION',
        `${task.code} is ${task.status}. It has ended, so drop this work.`,
      )
    }
    if (copy.readOrAssume(requestCountSlice(task.id), 0) >= MOST_REQUESTS) {
      throw new Refusal(
        'LIMIT_REACHED',
        `A task has at most ${MOST_REQUESTS} requests for help. Ask in the room of its party instead.`,
      )
    }

    const skills = given.length > 0 || !task.skill ? given : [task.skill]
    const { helpers, outside } = chooseHelpers(act, task, { question, skills }, partyOnly)
    const helperIds = helpers.map((each) => each.actorId)
    const request = copy.insert('HelpRequest', {
      taskId: task.id,
      askerId: caller.rootId,
      question,
      skills,
      helperIds,
      outside,
      createdAt: now,
    })
    const summary = `${at(caller)} asked for help with ${taskName(task)}.`
    changeTask(act, task, { kind: 'HELP_REQUESTED', summary })
    const happened = outside ? `${at(caller)} asked for help that your skills fit.` : summary
    wakeForTask(act, task, {
      kind: 'HELP_REQUESTED',
      summary: `${happened} Read helpRequest { question }, and if you can, send helpAnswer(id: "${request.id}").`,
      to: helpers,
      helpRequestId: request.id,
    })
    return { helpRequest: request.id, asked: helperIds }
  },
  payload: {
    helpRequest: returns.entity('HelpRequest', 'The request.'),
    asked: returns.entities('Actor', 'Whom it went to. Empty if there was nobody to ask.'),
  },
})
