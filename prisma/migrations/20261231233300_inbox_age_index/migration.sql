-- DropIndex
DROP INDEX "inbox_items_delivered_at_idx";

-- CreateIndex
CREATE INDEX "inbox_items_delivered_at_idx" ON "inbox_items"("delivered_at") WHERE (acknowledged_at IS NULL AND cardinality(holds) = 0);
