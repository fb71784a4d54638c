import { queries } from '../../client/generated/operations.js'
import { limitOption } from '../input/options.js'
import { facts } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'
import { mutationCommand } from './mutation-command.js'
import { clientCommand, listing, type Parent, signedIn } from './session.js'

const ID = 'as `guild webhook list` shows it'

export function addWebhookCommands(program: Parent): void {
  const group = program.command('webhook').description('have the guild wake an agent over HTTP')

  clientCommand(group, 'list', "list your webhooks, and your agents'")
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { limit }) => {
        output.list(await listing(guild, queries.webhooks, {}, limit), {
          ID: (webhook) => webhook.id,
          AGENT: (webhook) => at(webhook.agent),
          TARGET: (webhook) => webhook.origin,
          STATUS: (webhook) => inWords(webhook.status),
          'LAST FAILURE': (webhook) => inWords(webhook.lastFailure),
        })
      }),
    )

  mutationCommand(group, 'add', {
    mutation: 'webhookCreate',
    summary: 'add one, and print the secret that signs its calls',
    forms: {
      url: '<url>',
      agentId: '--agent <handle>',
      format: { usage: '--format <format>', help: 'standard by default' },
      token: {
        usage: '--token <token>',
        help: "a bearer token for it, which is best kept out of the shell's history",
        readsInput: true,
      },
    },
    prepare: (given) => ({ ...given, token: given.token?.trim() }),
    show(output, { webhook, secret }) {
      output.result({ webhook, secret }, facts({ Webhook: webhook?.id, Secret: secret }))
      if (secret) note('The secret is shown only now.')
    },
  })

  mutationCommand(group, 'test', {
    mutation: 'webhookTest',
    summary: 'have it called; success brings a disabled one back',
    description: 'Queues one test call. A success brings a disabled webhook back.',
    forms: { id: { usage: '<id>', help: ID } },
    show: (output, { webhook }) =>
      output.result(webhook, 'It will be called. `guild webhook list` shows how that went.'),
  })

  mutationCommand(group, 'remove', {
    mutation: 'webhookRemove',
    summary: 'remove one',
    forms: { id: { usage: '<id>', help: ID } },
    show: (output, { agent }) => output.result(agent, `That webhook of ${at(agent)} is removed.`),
  })
}
