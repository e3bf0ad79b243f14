"""The workbook in the forms that staff's other tools take."""
