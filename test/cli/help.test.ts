import type { CommandUnknownOpts } from '@commander-js/extra-typings'
import { expect, test } from 'vitest'
import { makeProgram } from '../../src/cli/program.js'

/** Every command, argument and option, with its description. */
function* helpLines(command: CommandUnknownOpts, path: string): Generator<[string, string]> {
  yield [path, command.description()]
  for (const each of command.registeredArguments) yield [`${path} ${each.name()}`, each.description]
  for (const each of command.options) yield [`${path} --${each.name()}`, each.description]
  for (const each of command.commands) yield* helpLines(each, `${path} ${each.name()}`)
}

test('every command, argument and option has a description', () => {
  const lines = [...helpLines(makeProgram(), 'guild')]
  expect(lines.map(([name]) => name)).toContain('guild quest accept --role')
  expect(lines.filter(([, description]) => !description.trim())).toEqual([])
})

function* helpPages(command: CommandUnknownOpts): Generator<string> {
  yield command.helpInformation()
  for (const each of command.commands) yield* helpPages(each)
}

test('help names commands and options, and nothing by its name in GraphQL', () => {
  const help = [...helpPages(makeProgram())].join(' ').replace(/\s+/g, ' ')
  expect(help).toContain('`guild task start` takes it up again')
  expect(help).toContain('it implies --plan')
  const subcommands = ['`ack`', '`import`', '`verify`']
  const names = help.match(/\b[a-z]+[A-Z]\w*|`\w+`|\bnull\b/g)
  expect(names.filter((name) => !subcommands.includes(name))).toEqual([])
})
