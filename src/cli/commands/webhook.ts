import { mutations, queries } from '../../client/generated/operations.js'
import { textOrInput } from '../input/files.js'
import { limitOption, parsed } from '../input/options.js'
import { oneOf } from '../input/values.js'
import { facts } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

const ID = 'as `guild webhook list` shows it'

const FORMATS = ['STANDARD', 'OPENCLAW'] as const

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

  actCommand(group, 'add', 'add one, and print the secret that signs its calls')
    .argument('<url>', 'the address to call')
    .option('--agent <handle>', 'an agent of yours (default: you)')
    .option('--format <format>', 'standard (the default) or openclaw', parsed(oneOf(FORMATS)))
    .option('--token <token>', "a bearer token for it; - keeps that out of the shell's history")
    .option('--openclaw-agent <id>', 'which agent of an OpenClaw gateway to wake')
    .option('--label <text>', 'what it is for')
    .action(
      signedIn(async ({ act, output }, url, { agent: agentId, format, label, ...options }) => {
        const token = options.token && (await textOrInput(options.token)).trim()
        const input = { url, format, label, token, openclawAgentId: options.openclawAgent }
        const { webhook, secret } = await act(mutations.webhookCreate, { agentId, input })
        output.result({ webhook, secret }, facts({ Webhook: webhook?.id, Secret: secret }))
        if (secret) note('The secret is shown only now.')
      }),
    )

  actCommand(group, 'test', 'have it called; success brings a disabled one back')
    .argument('<id>', ID)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { webhook } = await act(mutations.webhookTest, { id })
        output.result(webhook, 'It will be called. `guild webhook list` shows how that went.')
      }),
    )

  actCommand(group, 'remove', 'remove one')
    .argument('<id>', ID)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { agent } = await act(mutations.webhookRemove, { id })
        output.result(agent, `That webhook of ${at(agent)} is removed.`)
      }),
    )
}
