import { basename } from 'node:path'
import { mutations, queries } from '../../client/generated/operations.js'
import type { DeliverableInput } from '../../client/generated/types.js'
import { viewerOf } from '../../client/viewer.js'
import { shorten } from '../../platform/text.js'
import { found } from '../failure.js'
import { readText, STANDARD_INPUT, textOrInput } from '../input/files.js'
import { forOption, limitOption, parsed, repeated, someOf } from '../input/options.js'
import { percentage } from '../input/values.js'
import { constantsInWords } from '../terminal/words.js'
import { PARTY } from './party.js'
import { addVersionsCommand } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'
import { addHelping } from './task-help.js'
import { addLeading } from './task-leading.js'
import { attemptOption, CODE, showStatus } from './task-options.js'
import { addJudging } from './task-reviews.js'
import { TASK_COLUMNS, taskInBrief, taskInFull } from './task-views.js'

const UNFINISHED = ['OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW'] as const
const STATUSES = [...UNFINISHED, 'COMPLETED', 'CANCELLED'] as const

const LONGEST_NAME = 100

async function deliverablesOf(given: {
  file?: string[]
  url?: string[]
  text?: string
}): Promise<DeliverableInput[]> {
  const deliverables: DeliverableInput[] = []
  if (given.text !== undefined) {
    deliverables.push({ name: 'result', content: await textOrInput(given.text) })
  }
  for (const path of given.file ?? []) {
    const name = path === STANDARD_INPUT ? 'result' : shorten(basename(path), LONGEST_NAME)
    deliverables.push({ name, content: await readText(path) })
  }
  for (const url of given.url ?? []) deliverables.push({ name: shorten(url, LONGEST_NAME), url })
  return deliverables
}

function addReading(group: Parent): void {
  clientCommand(group, 'list', 'list tasks; by default the unfinished ones')
    .argument('[party]', PARTY)
    .option('-s, --status <list>', constantsInWords(STATUSES), someOf(STATUSES))
    .option('--mine', 'only those assigned to you')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, partyId, { status = [...UNFINISHED], mine, limit }) => {
        const filter = { partyId, status, assigneeId: mine && (await viewerOf(guild)).id }
        output.list(await listing(guild, queries.tasks, filter, limit), TASK_COLUMNS)
      }),
    )

  clientCommand(group, 'view', 'show a task, with its deliverables and history')
    .argument('<task>', CODE)
    .action(
      signedIn(async ({ guild, output }, id) => {
        const task = found(await guild.query(queries.task, { id }), `task ${id}`)
        output.result(task, taskInFull(task))
      }),
    )

  addVersionsCommand(group, 'task')
}

function addWorking(group: Parent): void {
  actCommand(group, 'accept', 'take an open task, or your slot in one, without starting it')
    .argument('<task>', CODE)
    .option('--note <text>', 'a word on it')
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, { note, for: onBehalfOf }) => {
        showStatus(output, await act(mutations.taskAccept, { id, note, onBehalfOf }))
      }),
    )

  actCommand(group, 'start', 'start a task; without one, the next that is ready for you')
    .argument('[task]', CODE)
    .addOption(forOption)
    .action(
      signedIn(async ({ act, output }, id, { for: onBehalfOf }) => {
        const { task } = await (id === undefined
          ? act(mutations.taskNext, { onBehalfOf })
          : act(mutations.taskStart, { id, onBehalfOf }))
        output.result(task, task ? taskInBrief(task) : '')
      }),
    )

  actCommand(group, 'progress', 'say how it is going, which renews your lease')
    .argument('<task>', CODE)
    .argument('[percent]', 'from 0 to 100', parsed(percentage))
    .option('--note <text>', 'in words')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, progress, { note, attempt }) => {
        showStatus(output, await act(mutations.taskReportProgress, { id, progress, note, attempt }))
      }),
    )

  actCommand(group, 'block', "say that you cannot go on, which wakes the task's creator")
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'what is in the way')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { reason, attempt }) => {
        showStatus(output, await act(mutations.taskBlock, { id, reason, attempt }))
      }),
    )

  actCommand(group, 'release', 'put it back on the board')
    .argument('<task>', CODE)
    .option('--reason <text>', 'why')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { reason, attempt }) => {
        showStatus(output, await act(mutations.taskRelease, { id, reason, attempt }))
      }),
    )

  actCommand(group, 'complete', 'finish it, with what you made')
    .argument('<task>', CODE)
    .option('--text <text>', 'a deliverable, or - for standard input')
    .option('--file <path>', 'a deliverable from a text file; repeatable', repeated(String))
    .option('--url <url>', 'a deliverable that is kept elsewhere; repeatable', repeated(String))
    .option('--note <text>', 'a word on it')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { note, attempt, ...given }) => {
        const deliverables = await deliverablesOf(given)
        showStatus(output, await act(mutations.taskComplete, { id, deliverables, note, attempt }))
      }),
    )
}

export function addTaskCommands(program: Parent): void {
  const group = program.command('task').description("work through a party's board")
  addReading(group)
  addWorking(group.commandsGroup('For whoever does it:'))
  addHelping(group.commandsGroup('When someone is stuck:'))
  addLeading(group.commandsGroup('For the leader:'))
  addJudging(group.commandsGroup('For whoever judges it:'))
}
