-- CreateIndex
CREATE INDEX "idempotency_keys_created_at_idx" ON "idempotency_keys"("created_at");

-- CreateIndex
CREATE INDEX "inbox_items_acknowledged_at_idx" ON "inbox_items"("acknowledged_at") WHERE (acknowledged_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "invites_expires_at_idx" ON "invites"("expires_at") WHERE (used_at IS NULL);
