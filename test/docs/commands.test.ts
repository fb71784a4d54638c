import { type Command, CommanderError } from 'commander'
import { expect, test } from 'vitest'
import { makeProgram } from '../../src/cli/program.js'
import { blocks, captures, PAGES, read } from './pages.js'

const FOR_AGENTS = [
  'assets/skill/SKILL.md',
  'assets/recruitment-book.en.md',
  'assets/recruitment-book.zh.md',
]
const TEXTS = [...PAGES, ...FOR_AGENTS]

/** `guild` where a shell takes it for a command, up to a comment, pipe or redirection. */
const CALL =
  /(?:^(?:\$ )?(?:\w+=\S+ )*|\| |\$\(| -- |exec \w+ )guild ((?:"[^"]*"|'[^']*'|<\w+>|[^\n#|<>)])+)/gm
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g

/** A sentence may name a command without its arguments, or with placeholders for them. */
const FINE_IN_A_SENTENCE = [
  'commander.help',
  'commander.missingArgument',
  'commander.missingMandatoryOptionValue',
  'commander.optionMissingArgument',
  'commander.invalidArgument',
]

/** Keeps the real parser, but nothing is run or printed. */
function disarm(command: Command): void {
  command.exitOverride().configureOutput({ writeOut() {}, writeErr() {} })
  const hasAction = Boolean(Reflect.get(command, '_actionHandler'))
  if (hasAction) command.action(() => {})
  command.commands.forEach(disarm)
}

const program = makeProgram()
disarm(program)

function callsIn(shell: string): string[] {
  const direct = shell
    .replaceAll('npm run -s guild --', 'guild')
    .replaceAll('npm run demo --', 'guild demo')
  return captures(direct, CALL).filter((call) => !call.startsWith('…'))
}

function complaintsAbout(call: string, tolerated: string[] = []): string[] {
  const words = (call.match(WORD) ?? [])
    .map((word) => word.replace(/["']/g, ''))
    .filter((word) => word !== '…')
  try {
    program.parse(words, { from: 'user' })
    return []
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    const isFine = error.exitCode === 0 || tolerated.includes(error.code)
    return isFine ? [] : [`guild ${call}: ${error.message}`]
  }
}

test.each(TEXTS)('the command line takes every `guild` command in %s', (page) => {
  const text = read(page)
  const commands = blocks(text, 'sh|console').flatMap(callsIn)
  const mentions = captures(text.replace(/```.*?```/gs, ''), /`([^`]+)`/g).flatMap(callsIn)
  expect([
    ...commands.flatMap((call) => complaintsAbout(call)),
    ...mentions.flatMap((call) => complaintsAbout(call, FINE_IN_A_SENTENCE)),
  ]).toEqual([])
})

test.each([
  'guild embark',
  'guild quest embark',
  'guild quest accept',
  'A=1 guild quest list --embark    # a comment',
  'guild whoami | guild embark',
  'psql "$(npm run -s guild -- admin embark)"',
  'claude mcp add guild -- guild embark',
])('the check notices the mistake in: %s', (line) => {
  expect(callsIn(line).flatMap((call) => complaintsAbout(call))).toHaveLength(1)
})

test.each(TEXTS)('every npm script in %s exists', (page) => {
  const { scripts } = JSON.parse(read('package.json'))
  const named = captures(read(page), /npm run (?:-s )?([\w:-]+)/g)
  expect(named.filter((name) => !(name in scripts))).toEqual([])
})

test('the page on the command line lists every command that reaches a guild', () => {
  const rows = read('docs/cli.md').split('\n')
  const clients = program.commands.filter((command) => command.helpGroup() === 'In a guild:')
  expect(clients).not.toEqual([])
  for (const command of clients) {
    const row = rows.find((each) => each.split('|')[1]?.includes(`\`${command.name()}\``))
    expect(row, command.name()).toBeDefined()
    for (const verb of command.commands) expect(row).toContain(`\`${verb.name()}\``)
  }
})
