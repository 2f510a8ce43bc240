sources = []
subdir('debrief')
subdir('history')
subdir('knowledge')
subdir('model')
subdir('verify')
subdir('withdraw')
