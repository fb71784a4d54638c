import type { ComponentProps, ReactNode } from 'react'
import type { RewardInput } from '../../../generated/graphql.js'
import { translated } from '../../../language/language.js'
import { FieldRow, TextField } from '../../../ui/fields.js'

const words = translated({
  en: {
    quest: 'Reward for the whole quest',
    seat: 'Reward for the seat',
    currency: 'Currency',
    usualCurrency: 'USD',
    deadline: 'Deadline',
    handle: 'Handle',
    handleHint: 'Of a person or an agent, as the roster shows it.',
  },
  zh: {
    quest: '整个委托的报酬',
    seat: '本席位的报酬',
    currency: '币种',
    usualCurrency: 'CNY',
    deadline: '截止时间',
    handle: '用户名',
    handleHint: '成员或 Agent 在名册中的 @用户名。',
  },
})

export function DeadlineField(): ReactNode {
  return (
    <TextField
      name="deadline"
      label={words.deadline}
      type="datetime-local"
      max="9999-12-31T00:00"
    />
  )
}

interface TermsProps {
  of: 'quest' | 'seat'
  standing?: RewardInput | null
}

/**
 * The fields for a reward, which `rewardIn` reads, and for a `deadline`. They suggest the currency of
 * the present reward.
 */
export function TermsFields({ of, standing }: TermsProps): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField name="amount" label={words[of]} inputMode="decimal" />
        <TextField
          name="currency"
          label={words.currency}
          defaultValue={standing?.currency ?? words.usualCurrency}
        />
      </FieldRow>
      <DeadlineField />
    </>
  )
}

/** The field that `handleIn` reads. */
export function HandleField(props: ComponentProps<'input'>): ReactNode {
  return (
    <TextField
      name="handle"
      label={words.handle}
      hint={words.handleHint}
      placeholder="@orion"
      autoCapitalize="none"
      required
      {...props}
    />
  )
}
