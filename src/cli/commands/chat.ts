import { mutations, queries } from '../../client/generated/operations.js'
import { limitOption, parsed } from '../input/options.js'
import { oneOf } from '../input/values.js'
import { paragraphs } from '../terminal/layout.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { PARTY } from './party.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

function instructions(where: string, line: string, expiresAt?: string | null): string {
  const expiry = expiresAt ? `It works once. Expires: ${timeInWords(expiresAt)}` : ''
  return paragraphs(`Type this ${where}:`, `  /teamroom ${line}`, expiry)
}

export function addChatCommands(program: Parent): void {
  const group = program
    .command('chat')
    .description('bridge a party to a chat group, such as on Feishu')

  actCommand(group, 'bind', 'get the code that binds a chat group to a party you lead')
    .argument('<party>', PARTY)
    .action(
      signedIn(async ({ act, output }, partyId) => {
        const made = await act(mutations.chatBindCodeCreate, { partyId })
        output.result(made, instructions('in the group', `bind ${made.code}`, made.expiresAt))
      }),
    )

  actCommand(group, 'unbind', "let a party's chat group go")
    .argument('<party>', PARTY)
    .action(
      signedIn(async ({ act, output }, partyId) => {
        const { party } = await act(mutations.chatUnbind, { partyId })
        output.result(party, 'The chat group is unbound.')
      }),
    )

  actCommand(group, 'link', 'get the code that links your chat identity, or an agent that is a bot')
    .option('--agent <agent>', 'an agent of yours that is itself a bot in the group')
    .option(
      '--wake <path>',
      'how that agent is woken: inbox or mention',
      parsed(oneOf(['INBOX', 'MENTION'])),
    )
    .action(
      signedIn(async ({ act, output }, { agent, wake }) => {
        const made = await act(mutations.chatLinkCodeCreate, { agentId: agent, wakePath: wake })
        const text = agent
          ? instructions(
              'in the group, mentioning the bot',
              `link ${made.code} @bot`,
              made.expiresAt,
            )
          : instructions(
              "in your direct chat with the guild's bot",
              `link ${made.code}`,
              made.expiresAt,
            )
        output.result(made, text)
      }),
    )

  actCommand(group, 'unlink', 'end a link')
    .argument('<id>', 'as `guild chat list` shows it')
    .action(
      signedIn(async ({ act, output }, id) => {
        const { actor } = await act(mutations.chatUnlink, { id })
        output.result(actor, `That link of ${at(actor)} has ended.`)
      }),
    )

  clientCommand(group, 'list', "list your links, and your agents'")
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { limit }) => {
        output.list(await listing(guild, queries.chatLinks, {}, limit), {
          ID: (link) => link.id,
          ACTOR: (link) => at(link.actor),
          'WOKEN BY': (link) => inWords(link.wakePath),
          NAME: (link) => link.name,
        })
      }),
    )
}
