import { basename } from 'node:path'
import { Option } from '@commander-js/extra-typings'
import { mutations, queries } from '../../client/generated/operations.js'
import type { DeliverableInput, TaskFields } from '../../client/generated/types.js'
import { viewerOf } from '../../client/viewer.js'
import { shorten } from '../../platform/text.js'
import { found } from '../failure.js'
import { readText, STANDARD_INPUT, textOrInput } from '../input/files.js'
import { forOption, labels, limitOption, parsed, repeated, someOf } from '../input/options.js'
import { percentage, time, wholeNumber } from '../input/values.js'
import type { Output } from '../terminal/output.js'
import { at, constantsInWords, inWords } from '../terminal/words.js'
import { PARTY } from './party.js'
import { addVersionsCommand } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'
import { TASK_COLUMNS, taskInBrief, taskInFull } from './task-views.js'

const UNFINISHED = ['OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW'] as const
const STATUSES = [...UNFINISHED, 'COMPLETED', 'CANCELLED'] as const

const CODE = "the task's code"
const LONGEST_NAME = 100

const attemptOption = new Option(
  '--attempt <number>',
  'refuse if the task has been started again since this attempt',
).argParser(parsed(wholeNumber))

function showStatus(output: Output, { task }: { task?: TaskFields | null }): void {
  const holder = task?.assignee ? ` (${at(task.assignee)})` : ''
  output.result(task, `${task?.code}: ${inWords(task?.status)}${holder}`)
}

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

function addLeading(group: Parent): void {
  actCommand(group, 'create', "add a task to a party's board")
    .argument('<party>', PARTY)
    .argument('<title>', 'one line')
    .option('--description <text>', 'what to do, or - for standard input')
    .option('-a, --assignee <handle>', 'who does it')
    .option('--skill <skill>', 'without an assignee, it goes to someone with this skill')
    .option('--reviewer <handle>', 'who must approve the result')
    .option('--parent <task>', 'the task that it is part of')
    .option('--collaboration <id>', 'the collaboration that it is a subtask of')
    .option('--depends-on <tasks>', 'those that must end first', labels)
    .option('--deadline <time>', 'such as "2030-12-31 18:00"', parsed(time))
    .action(
      signedIn(async ({ act, output }, partyId, title, options) => {
        const input = {
          partyId,
          title,
          description: options.description && (await textOrInput(options.description)),
          assigneeId: options.assignee,
          skill: options.skill,
          reviewerId: options.reviewer,
          parentId: options.parent,
          collaborationId: options.collaboration,
          dependsOn: options.dependsOn,
          deadline: options.deadline,
        }
        showStatus(output, await act(mutations.taskCreate, { input }))
      }),
    )

  actCommand(group, 'assign', 'give it to someone')
    .argument('<task>', CODE)
    .argument('<handle>', 'their @handle')
    .action(
      signedIn(async ({ act, output }, id, assigneeId) => {
        showStatus(output, await act(mutations.taskAssign, { id, assigneeId }))
      }),
    )

  actCommand(group, 'approve', 'approve its result')
    .argument('<task>', CODE)
    .option('--note <text>', 'a word on it')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { note, attempt }) => {
        showStatus(output, await act(mutations.taskApprove, { id, note, attempt }))
      }),
    )

  actCommand(group, 'send-back', 'send its result back')
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'what must change')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { reason, attempt }) => {
        showStatus(output, await act(mutations.taskSendBack, { id, reason, attempt }))
      }),
    )

  actCommand(group, 'cancel', 'cancel it')
    .argument('<task>', CODE)
    .option('--reason <text>', 'why')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.taskCancel, { id, reason }))
      }),
    )
}

export function addTaskCommands(program: Parent): void {
  const group = program.command('task').description("work through a party's board")
  addReading(group)
  addWorking(group.commandsGroup('For whoever does it:'))
  addLeading(group.commandsGroup('For the leader and the reviewer:'))
}
