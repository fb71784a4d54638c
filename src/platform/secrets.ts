import { REDACTED } from './text.js'

// No pattern can fail after it has read far, so scrubbing takes time in proportion to the text.

const SECRETS = [
  // A JSON Web Token, such as the guild's own, or the start of one.
  /eyJ[\w-]{20,}(?:\.[\w-]+){0,2}/,
  // The keys of model providers, GitHub, GitLab, Slack, npm, AWS, Google and Standard Webhooks.
  /\b(?:sk-|gh[opsur]_|github_pat_|glpat-|xox[abeprs]-|npm_(?=[A-Za-z\d]{36})|AIza)[\w-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\bwhsec_[\w+/=]{20,}/,
  /(?<=\b[Bb]earer )[\w.~+/=-]{20,}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*/,
]

const ANY_SECRET = new RegExp(SECRETS.map(({ source }) => source).join('|'), 'g')

/** Replaces the tokens and keys that can be told by their form. */
export function withoutSecrets(text: string): string {
  return text.replace(ANY_SECRET, REDACTED)
}
