import { enumType } from '../../kernel/graphql/builder.js'

export const WebhookFormat = enumType('WebhookFormat', 'What a webhook is sent.', {
  STANDARD: 'A Standard Webhooks event, which holds only ids.',
  OPENCLAW: "A fixed text, with which OpenClaw's gateway starts a run.",
})

export const WebhookStatus = enumType('WebhookStatus', 'Whether a webhook works.', {
  ACTIVE: 'It is called for what comes to the inbox.',
  FAILING: 'Several calls in a row have failed. It is still tried.',
  DISABLED: 'It answered 410, or failed for days. A test that succeeds turns it on again.',
})

export const FAILURES = {
  ADDRESS_REFUSED:
    'An address of its host is not public, and GUILD_WEBHOOK_ALLOW does not list it.',
  UNREACHABLE: 'Its name, the connection or its certificate failed.',
  TIMED_OUT: 'It did not answer in time.',
  REDIRECTED: 'It answered with a redirect, which is never followed.',
  REJECTED: 'It answered with an error.',
  GONE: 'It answered 410 Gone.',
} as const

export const WebhookFailure = enumType('WebhookFailure', 'Why a call failed.', FAILURES)
