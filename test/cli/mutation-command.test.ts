import { Command } from '@commander-js/extra-typings'
import { expect, test } from 'vitest'
import { mutationCommand } from '../../src/cli/commands/mutation-command.js'
import { within } from '../../src/cli/invocation.js'
import { wordingOf } from '../../src/cli/wording.js'
import { inWordsOf } from '../../src/client/surface-words.js'
import { useGuild } from '../support/guild.js'
import { standingParty } from '../support/teams.js'

const guild = useGuild()

/** A program with one command, for a mutation that `guild` has none for. */
function programWith(show = (_output, _payload) => {}) {
  const program = new Command('guild').exitOverride().configureOutput({ writeErr() {} })
  const command = mutationCommand(program.command('party'), 'move', {
    mutation: 'partySetStatus',
    summary: 'move it',
    forms: { id: '<party>' },
    show,
  })
  return { program, command }
}

test('a command takes its options and its help from the schema', () => {
  const { program, command } = programWith()
  const help = command.helpInformation().replace(/\s+/g, ' ')
  expect(help).toContain('Moves a standing party that you lead.')
  expect(help).toContain('--status <choice> any but DISBANDED; one of active,')
  expect(help).not.toContain('behalf')

  const parse = (line) => () => program.parse(line.split(' '), { from: 'user' })
  expect(parse('party move Owls')).toThrow("required option '--status <choice>'")
  expect(parse('party move Owls --status lost')).toThrow('It must be one of active,')
})

test('a sentence names the command from then on', () => {
  const sentence = 'Send partySetStatus(id: "Owls").'
  expect(inWordsOf(wordingOf(new Command('guild')), sentence)).toBe(
    'Run `guild api partySetStatus -f id=Owls`.',
  )
  expect(inWordsOf(wordingOf(programWith().program), sentence)).toBe(
    'Run `guild party move Owls --status CHOICE`.',
  )
})

test('the command sends its mutation', async () => {
  const leader = await guild.member()
  const { id } = await standingParty(leader, [])
  const shown = []
  const { program } = programWith((_output, { party }) => void shown.push(party.status))
  const env = { GUILD_URL: guild.url, GUILD_TOKEN: leader.token }
  await within({ env }, async () => {
    await program.parseAsync(['party', 'move', id, '--status', 'active'], { from: 'user' })
  })
  expect(shown).toEqual(['ACTIVE'])
})

test('an argument that the command line cannot read is refused when the command is declared', () => {
  const definition = { mutation: 'questAddRoles', summary: 'add roles', show() {} }
  expect(() => mutationCommand(new Command(), 'add-roles', definition)).toThrow(
    'cannot read roles, a QuestRoleInput',
  )
})
