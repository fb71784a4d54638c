import { queries } from '../../client/generated/operations.js'
import { limitOption } from '../input/options.js'
import { paragraphs } from '../terminal/layout.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { mutationCommand } from './mutation-command.js'
import { clientCommand, listing, type Parent, signedIn } from './session.js'

function instructions(where: string, line: string, expiresAt?: string | null): string {
  const expiry = expiresAt ? `It works once. Expires: ${timeInWords(expiresAt)}` : ''
  return paragraphs(`Type this ${where}:`, `  /teamroom ${line}`, expiry)
}

export function addChatCommands(program: Parent): void {
  const group = program
    .command('chat')
    .description('bridge a party to a chat group, such as on Feishu')

  mutationCommand(group, 'bind', {
    mutation: 'chatBindCodeCreate',
    summary: 'get the code that binds a chat group to a party you lead',
    forms: { partyId: '<party>' },
    show: (output, made) =>
      output.result(made, instructions('in the group', `bind ${made.code}`, made.expiresAt)),
  })

  mutationCommand(group, 'unbind', {
    mutation: 'chatUnbind',
    summary: "let a party's chat group go",
    forms: { partyId: '<party>' },
    show: (output, { party }) => output.result(party, 'The chat group is unbound.'),
  })

  mutationCommand(group, 'link', {
    mutation: 'chatLinkCodeCreate',
    summary: 'get the code that links your chat identity, or an agent that is a bot',
    forms: { agentId: '--agent <agent>', wakePath: '--wake <path>' },
    show(output, made, { agentId }) {
      const [where, line] = agentId
        ? ['in the group, mentioning the bot', `link ${made.code} @bot`]
        : ["in your direct chat with the guild's bot", `link ${made.code}`]
      output.result(made, instructions(where, line, made.expiresAt))
    },
  })

  mutationCommand(group, 'unlink', {
    mutation: 'chatUnlink',
    summary: 'end a link',
    forms: { id: { usage: '<id>', help: 'as `guild chat list` shows it' } },
    show: (output, { actor }) => output.result(actor, `That link of ${at(actor)} has ended.`),
  })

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
