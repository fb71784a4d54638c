import { captures } from '../docs/pages.js'

/** An edited migration stops every guild that has applied it, so no upgrade step can excuse one. */
const NEVER_BROKEN = 'migrations.yaml'

/** The entries under "What breaks" of every version after this one. */
function breaksSince(changelog: string, version: string): string[] {
  const [newer, older] = changelog.split(`\n## ${version}\n`)
  if (older === undefined) throw new Error(`CHANGELOG.md has no section for ${version}.`)
  const sections = captures(newer, /\n### What breaks\n(.*?)(?=\n##|$)/gs)
  return sections.flatMap((section) => section.split(/^- /m).slice(1))
}

/**
 * The breaches that the changelog does not list, as it would have to quote them. An entry counts
 * only if it also gives an upgrade step.
 */
export function unlistedBreaches(
  changelog: string,
  { version, file }: { version: string; file: string },
  breaches: string[],
): string[] {
  const entries = breaksSince(changelog, version)
    .map((entry) => entry.replaceAll(/\s+/g, ' '))
    .filter((entry) => entry.includes('To upgrade'))
  const isListed = (quote: string): boolean =>
    file !== NEVER_BROKEN && entries.some((entry) => entry.includes(`\`${quote}\``))
  return breaches.map((breach) => `${file}: ${breach}`).filter((quote) => !isListed(quote))
}
