import { Button as AccessibleButton, type ButtonProps as AccessibleProps } from '@ariakit/react'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from 'react'
import { ClientError } from '../../client/errors.js'
import { problemInWords } from '../language/problems.js'
import styles from './controls.module.css'
import { dismissToast, toast } from './toasts.js'

export type Variant = 'plain' | 'primary' | 'danger' | 'quiet'

/** The class names for a link that should look like a button. */
export function buttonClass(variant: Variant = 'plain'): string {
  return `${styles.button} ${styles[variant]}`
}

/** A button rests for as long as the usual interval of a double click. */
const REST_MS = 500

export type ButtonProps = AccessibleProps & {
  variant?: Variant
  /** Set this for a button that people press several times in a row, such as "Add a role". */
  isRepeatable?: boolean
}

/**
 * Ignores the second click of a double click. It would land on whatever the first has put there: the
 * opposite act, the next row, or a dialog's confirmation.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return
  event.preventDefault()
  event.stopPropagation()
}

function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
}

/** A button that counts a double click once, and keeps the focus while it is disabled. */
export function Button({ variant, isRepeatable, ...props }: ButtonProps): ReactNode {
  const once = !isRepeatable && { onClickCapture: ignoreSecondClick, onKeyDown: ignoreHeldKey }
  return (
    <AccessibleButton
      accessibleWhenDisabled
      className={buttonClass(variant)}
      {...once}
      {...props}
    />
  )
}

/** A button that shows only an icon. `label` names it, to the eye on hover and to a screen reader. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} {...props} />
}

type ActButtonProps = ButtonProps & {
  act: () => Promise<unknown>
  /** A message to show once it is done, for where the page itself does not show that. */
  done?: string
}

/** A button that acts at once. For an act that needs input, or cannot be undone, use `FormDialog`. */
export function ActButton({ act, done, disabled, ...props }: ActButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false)

  async function run(): Promise<void> {
    setBusy(true)
    dismissToast()
    try {
      await act()
      if (done) toast(done)
    } catch (error) {
      if (!(error instanceof ClientError)) throw error
      toast(problemInWords(error), { isProblem: true })
    } finally {
      // The button rests for a moment, because a key or a finger gives no count of its presses, and a
      // second press could undo the first.
      setTimeout(() => setBusy(false), REST_MS)
    }
  }
  return <Button {...props} disabled={disabled || isBusy} onClick={() => void run()} />
}
