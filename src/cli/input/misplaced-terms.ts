import { keyOf } from './front-matter.js'
import { BadValue } from './values.js'

// A term that stands in a quest's description binds nobody, and the quest would go out without it.

/** Such as "reward: …", "- **Reward**: …" or "## 报酬：…". */
const LABELLED = /^ {0,3}(?:[-+*#>]{1,6} )?[*_]{0,2}(\p{L}[\p{L} _-]{0,30}?)[*_]{0,2}\s{0,9}[:：]/u

const IN_CHINESE = new Map([
  ...['报酬', '酬劳', '奖励', '赏金'].map((label) => [label, 'reward'] as const),
  ...['截止', '截止日期', '截止时间'].map((label) => [label, 'deadline'] as const),
])

/** Refuses a line of the description that is labelled with one of the keys. */
export function refuseMisplacedTerms(description: string, keys: readonly string[]): void {
  for (const line of description.split('\n')) {
    const label = keyOf(LABELLED.exec(line)?.[1] ?? '')
    const key = keys.find((each) => keyOf(each) === (IN_CHINESE.get(label) ?? label))
    if (!key) continue
    throw new BadValue(
      `"${line.trim()}" is in the description, where it sets nothing. The front matter must come first, between two lines of ---, and say ${key} there. If the line is only description, put an empty "${key}:" in the front matter.`,
    )
  }
}
